// A library's memory as it was loaded, to tell whether a call left any state.
#pragma once

#ifdef __linux__
#include <link.h>
#endif
#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace judge {

// NOLINTBEGIN(performance-no-int-to-ptr): addresses are the loader's own form
class Image {
public:
    Image() = default;

    explicit Image(const char* path) : path_(path) {
#ifdef __linux__
        dl_iterate_phdr(
            [](dl_phdr_info* info, std::size_t, void* self) {
                static_cast<Image*>(self)->add(*info);
                return 0;
            },
            this);
#endif
        for (const Segment& segment : segments_) {
            if (!segment.is_own || !segment.is_writable) continue;
            if (segment.size > kLargest || points_into_heap(segment)) {
                has_other_state_ = true;
                return;
            }
            const auto* start = reinterpret_cast<const char*>(segment.start);
            copies_.push_back({start, {start, start + segment.size}});
        }
    }

    [[nodiscard]] bool is_untouched() const {
        for (const auto& [start, as_loaded] : copies_) {
            if (std::memcmp(start, as_loaded.data(), as_loaded.size()) != 0) {
                return false;
            }
        }
        return !has_other_state_ && !copies_.empty();
    }

    // Or a solution with globals would pay for page faults on every call. An
    // older kernel refuses, and so does the part that is read-only by now.
    void page_in() const {
#ifdef MADV_POPULATE_WRITE
        for (const auto& [start, size, is_own, is_writable] : segments_) {
            if (!is_own || size > kLargest) continue;
            const int advice =
                is_writable ? MADV_POPULATE_WRITE : MADV_POPULATE_READ;
            for (auto at = start; page_of(at) < start + size; at += page_) {
                madvise(reinterpret_cast<void*>(page_of(at)), page_, advice);
            }
        }
#endif
    }

private:
    // Past this size, comparing the data costs more than loading it again.
    static constexpr std::size_t kLargest = 1 << 18;

    struct Segment {
        std::uintptr_t start;
        std::size_t size;
        bool is_own;
        bool is_writable;
    };
    struct Copy {
        const char* start;
        std::vector<char> as_loaded;
    };

    const char* path_ = nullptr;
    std::size_t page_ = sysconf(_SC_PAGESIZE);
    std::vector<Segment> segments_;  // of every library in the process
    std::vector<Copy> copies_;
    bool has_other_state_ = false;

#ifdef __linux__
    void add(const dl_phdr_info& info) {
        const bool is_own = std::strcmp(info.dlpi_name, path_) == 0;
        for (int index = 0; index < info.dlpi_phnum; ++index) {
            const auto& header = info.dlpi_phdr[index];
            if (is_own && header.p_type == PT_TLS) has_other_state_ = true;
            if (header.p_type != PT_LOAD) continue;
            segments_.push_back({info.dlpi_addr + header.p_vaddr,
                                 header.p_memsz, is_own,
                                 (header.p_flags & PF_W) != 0});
        }
    }
#endif

    [[nodiscard]] std::uintptr_t page_of(std::uintptr_t address) const {
        return address - address % page_;
    }

    // The elements of a global vector can change while the vector does not.
    [[nodiscard]] bool points_into_heap(const Segment& segment) const {
        constexpr std::size_t kWord = sizeof(std::uintptr_t);
        const std::uintptr_t end = segment.start + segment.size;
        for (auto at = end - end % kWord; at >= segment.start + kWord;) {
            at -= kWord;
            if (is_heap(*reinterpret_cast<std::uintptr_t*>(at))) return true;
        }
        return false;
    }

    // Aligned as malloc would and mapped, but no part of any library.
    [[nodiscard]] bool is_heap(std::uintptr_t address) const {
        if (address < page_ || address % alignof(std::max_align_t) != 0) {
            return false;
        }
        for (const Segment& segment : segments_) {
            if (address - segment.start <= segment.size) return false;
        }
        void* page = reinterpret_cast<void*>(page_of(address));
        return msync(page, page_, MS_ASYNC) == 0;
    }
};
// NOLINTEND(performance-no-int-to-ptr)

}  // namespace judge
