// Maps in a library that was just loaded, so that a call pays no page faults.
#pragma once

#ifdef __linux__
#include <link.h>
#endif
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstring>

namespace judge {

#ifdef MADV_POPULATE_WRITE

inline void page_in_segment(std::uintptr_t base, const ElfW(Phdr) & segment) {
    // A larger table may be mostly unused, and would count as memory.
    constexpr std::size_t kLargest = 1 << 18;
    if (segment.p_type != PT_LOAD || segment.p_memsz > kLargest) return;
    const std::size_t page = sysconf(_SC_PAGESIZE);
    const std::uintptr_t start = base + segment.p_vaddr;
    const std::uintptr_t end = start + segment.p_memsz;
    const bool is_writable = (segment.p_flags & PF_W) != 0;
    // An older kernel refuses, and so does a page that is read-only by now.
    const std::size_t step =
        is_writable ? page : segment.p_memsz + start % page;
    for (auto at = start - start % page; at < end; at += step) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader's own form
        madvise(reinterpret_cast<void*>(at), step,
                is_writable ? MADV_POPULATE_WRITE : MADV_POPULATE_READ);
    }
}

inline void page_in(const char* path) {
    dl_iterate_phdr(
        [](dl_phdr_info* info, std::size_t, void* wanted) {
            const char* name = *static_cast<const char**>(wanted);
            if (std::strcmp(info->dlpi_name, name) != 0) return 0;
            for (int index = 0; index < info->dlpi_phnum; ++index) {
                page_in_segment(info->dlpi_addr, info->dlpi_phdr[index]);
            }
            return 1;
        },
        static_cast<void*>(&path));
}

#else

inline void page_in(const char*) {}

#endif

}  // namespace judge
