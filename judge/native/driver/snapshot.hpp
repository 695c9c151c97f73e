// Tells whether a loaded library is still in the state that loading left it
// in, so that it need not be loaded again for the next case.
#pragma once

#ifdef __linux__
#include <link.h>
#endif
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace judge {

#ifdef __linux__

// A copy of the library's globals and statics. They are all of its state only
// if it has no thread-local variables, and none of them leads to the heap.
// Where that is in doubt, the snapshot never matches.
class Snapshot {
public:
    Snapshot() = default;

    explicit Snapshot(const char* path) {
        Survey survey{path};
        dl_iterate_phdr(&Survey::add_object, &survey);
        std::erase_if(survey.writable, [&](Range each) {
            return each.end <= survey.read_only_end;
        });
        if (survey.has_thread_locals || survey.writable.size() != 1) return;
        Range state = survey.writable.front();
        state.start = std::max(state.start, survey.read_only_end);
        if (state.end - state.start > kLargest) return;
        const std::span<const Word> words = state.words();
        for (const Word word : words) {
            if (survey.may_be_heap(word)) return;
        }
        live_ = words;
        copy_.assign(words.begin(), words.end());
    }

    [[nodiscard]] bool matches() const {
        return !copy_.empty() &&
               std::equal(copy_.begin(), copy_.end(), live_.begin());
    }

private:
    using Word = std::uintptr_t;

    // Comparing more would take longer than loading again.
    static constexpr Word kLargest = 1 << 16;

    struct Range {
        Word start, end;

        [[nodiscard]] bool holds(Word address) const {
            return start <= address && address < end;
        }

        // Rounded outwards, which stays within the range's pages.
        [[nodiscard]] std::span<const Word> words() const {
            const Word first = start - start % sizeof(Word);
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader's own form
            return {reinterpret_cast<const Word*>(first),
                    (end - first + sizeof(Word) - 1) / sizeof(Word)};
        }
    };

    static bool may_be_mapped(Word address) {
        const Word page = address - address % sysconf(_SC_PAGESIZE);
        unsigned char is_resident = 0;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
        return mincore(reinterpret_cast<void*>(page), 1, &is_resident) == 0 ||
               errno != ENOMEM;
    }

    // What the loader knows of the library, and of everything else it loaded.
    struct Survey {
        const char* path;
        std::vector<Range> loaded{};    // the segments of every object
        std::vector<Range> writable{};  // those of the library
        Word read_only_end = 0;  // of the part that only the loader writes
        bool has_thread_locals = false;

        static int add_object(dl_phdr_info* info, std::size_t, void* self) {
            auto& survey = *static_cast<Survey*>(self);
            const bool is_ours = std::strcmp(info->dlpi_name, survey.path) == 0;
            for (int index = 0; index < info->dlpi_phnum; ++index) {
                const auto& segment = info->dlpi_phdr[index];
                const Word start = info->dlpi_addr + segment.p_vaddr;
                const Range range{start, start + segment.p_memsz};
                if (segment.p_type == PT_LOAD) survey.loaded.push_back(range);
                if (is_ours) survey.add_own(segment, range);
            }
            return 0;
        }

        void add_own(const ElfW(Phdr) & segment, Range range) {
            const auto type = segment.p_type;
            if (type == PT_TLS) has_thread_locals = true;
            if (type == PT_GNU_RELRO) read_only_end = range.end;
            if (type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
                writable.push_back(range);
            }
        }

        [[nodiscard]] bool may_be_heap(Word word) const {
            const auto holds_it = [&](Range each) { return each.holds(word); };
            return word != 0 &&
                   std::none_of(loaded.begin(), loaded.end(), holds_it) &&
                   may_be_mapped(word);
        }
    };

    std::span<const Word> live_;
    std::vector<Word> copy_;
};

#else

class Snapshot {
public:
    Snapshot() = default;
    explicit Snapshot(const char*) {}
    [[nodiscard]] bool matches() const { return false; }
};

#endif

}  // namespace judge
