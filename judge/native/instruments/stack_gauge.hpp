// How far the stack reaches, from its position at each basic block. Bytes alone
// would hide a shallow recursion under one deep call into the library, so the
// frames of each function are counted too.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace judge {

class StackGauge {
public:
    void begin_call(const void* top) {
        top_ = reinterpret_cast<std::uintptr_t>(top);
        unwind_to(0);
    }

    // A function is known by the first block that is seen in its frame.
    void step(const void* frame, const void* block) {
        const auto bytes =
            static_cast<long>(top_ - reinterpret_cast<std::uintptr_t>(frame));
        unwind_to(bytes);
        if (size_ > 0 && frames_[size_ - 1].bytes == bytes) return;
        most_bytes_ = std::max(most_bytes_, bytes);
        if (size_ == kMostFrames) return;
        int& active =
            active_[reinterpret_cast<std::uintptr_t>(block) / 4 % kSlots];
        frames_[size_++] = {bytes, &active};
        most_recursion_ = std::max(most_recursion_, ++active);
    }

    [[nodiscard]] long most_bytes() const { return most_bytes_; }
    [[nodiscard]] int most_recursion() const { return most_recursion_; }

private:
    // Only the pages that are touched take any memory.
    static constexpr std::size_t kMostFrames = 1 << 23;
    static constexpr std::size_t kSlots = 1 << 20;

    struct Frame {
        long bytes;
        int* active;
    };

    std::uintptr_t top_ = 0;
    long most_bytes_ = 0;
    int most_recursion_ = 0;
    std::size_t size_ = 0;
    Frame frames_[kMostFrames];
    int active_[kSlots];

    void unwind_to(long bytes) {
        while (size_ > 0 && frames_[size_ - 1].bytes > bytes) {
            --*frames_[--size_].active;
        }
    }
};

}  // namespace judge
