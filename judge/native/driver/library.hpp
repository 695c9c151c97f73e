// The compiled solution as a loaded library. Loading it again is what gives a
// call fresh globals and statics without the cost of a fresh process.
#pragma once

#include <dlfcn.h>
#ifdef __linux__
#include <link.h>
#endif

#include <cstring>
#include <string>
#include <vector>

#include "../job.hpp"
#include "report.hpp"

namespace judge {

class Library {
public:
    // Takes a pointer to each argument, then one to the result.
    using Entry = void (*)(void* const*);

    // The sanitizer would take a snapshot for a read past a global's end.
    Library(const Job& job, Report& report)
        : path_(job.library), report_(report), may_snapshot_(!job.sanitized) {
        load();
    }

    [[nodiscard]] Entry entry() const { return entry_; }

    // Undoes whatever earlier calls left behind. False if that is impossible.
    bool reset() {
        if (is_untouched()) return true;
        dlclose(handle_);
        if (dlopen(path_, RTLD_NOW | RTLD_NOLOAD) != nullptr) return false;
        load();
        return true;
    }

private:
    // Past this size, comparing the data costs more than loading it again.
    static constexpr std::size_t kLargestSnapshot = 1 << 18;

    struct Segment {
        const char* start;
        std::vector<char> as_loaded;
    };

    const char* path_;
    Report& report_;
    bool may_snapshot_;
    void* handle_ = nullptr;
    Entry entry_ = nullptr;
    std::vector<Segment> writable_;  // empty if it cannot be tracked

    void load() {
        handle_ = dlopen(path_, RTLD_NOW);
        void* symbol = handle_ ? dlsym(handle_, "judge_call") : nullptr;
        if (symbol == nullptr) report_.fault("load", dlerror());
        entry_ = reinterpret_cast<Entry>(symbol);
        writable_.clear();
#ifdef __linux__
        dl_iterate_phdr(
            [](dl_phdr_info* info, std::size_t, void* self) {
                static_cast<Library*>(self)->snapshot(*info);
                return 0;
            },
            this);
#endif
    }

#ifdef __linux__
    void snapshot(const dl_phdr_info& info) {
        if (!may_snapshot_ || std::strcmp(info.dlpi_name, path_) != 0) return;
        for (int index = 0; index < info.dlpi_phnum; ++index) {
            const auto& header = info.dlpi_phdr[index];
            const bool data = header.p_type == PT_LOAD && header.p_flags & PF_W;
            if (header.p_type == PT_TLS ||
                (data && header.p_memsz > kLargestSnapshot)) {
                return writable_.clear();
            }
            if (!data) continue;
            const ElfW(Addr) address = info.dlpi_addr + header.p_vaddr;
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader's own form
            const auto* start = reinterpret_cast<const char*>(address);
            writable_.push_back({start, {start, start + header.p_memsz}});
        }
    }
#endif

    [[nodiscard]] bool is_untouched() const {
        for (const auto& [start, as_loaded] : writable_) {
            if (std::memcmp(start, as_loaded.data(), as_loaded.size()) != 0) {
                return false;
            }
        }
        return !writable_.empty();
    }
};

}  // namespace judge
