// The heap blocks that a solution asked for, and what became of each. Only at
// the end is it known which held the answer, so the peak is worked out then.
#pragma once

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace judge {

class Ledger {
public:
    // In the order in which they are left out of a peak.
    enum class Fate { kScratch, kNeverFreed, kAnswer };

    void allocate(const void* address, std::size_t size) {
        live_[address] = blocks_.size();
        newest_of_size_[size] = blocks_.size();
        events_.push_back({blocks_.size(), static_cast<long>(size)});
        blocks_.push_back({address, size});
    }

    // A container that outgrows its block copies it to the start of a new one.
    void copy(const void* to, const void* from) {
        if (blocks_.empty() || blocks_.back().address != to) return;
        copied_from_ = from;
        copied_to_ = blocks_.size() - 1;
    }

    // The driver frees only what the solution handed to it.
    void release(const void* address, bool by_driver) {
        const auto found = live_.find(address);
        if (found == live_.end()) return;
        const std::size_t index = found->second;
        live_.erase(found);
        Block& block = blocks_[index];
        block.fate = by_driver ? Fate::kAnswer : Fate::kScratch;
        events_.push_back({index, -static_cast<long>(block.size)});
        if (!by_driver) block.heir = heir_of(index);
        if (block.heir != kNone) {
            blocks_[block.heir].is_regrown = true;
            regrown_sizes_.insert(blocks_[block.heir].size);
        }
        copied_from_ = nullptr;
    }

    // The most bytes in use at once, in blocks with a fate up to that one.
    [[nodiscard]] long peak(Fate last_counted) const {
        std::vector<Fate> fates(blocks_.size());
        for (std::size_t index = blocks_.size(); index-- > 0;) {
            const Block& block = blocks_[index];
            fates[index] = block.heir == kNone ? block.fate : fates[block.heir];
        }
        long in_use = 0;
        long most = 0;
        for (const auto& [block, change] : events_) {
            if (fates[block] <= last_counted) in_use += change;
            most = std::max(most, in_use);
        }
        return most;
    }

private:
    static constexpr std::size_t kNone = -1;
    static constexpr std::size_t kLargestFirstBlock = 64;

    struct Block {
        const void* address;
        std::size_t size;
        Fate fate = Fate::kNeverFreed;
        std::size_t heir =
            kNone;  // where its contents went; it shares that fate
        bool is_regrown = false;
    };
    struct Event {
        std::size_t block;
        long change;
    };

    std::vector<Block> blocks_;
    std::vector<Event> events_;
    std::unordered_map<const void*, std::size_t> live_;
    std::unordered_map<std::size_t, std::size_t> newest_of_size_;
    std::unordered_set<std::size_t> regrown_sizes_;
    const void* copied_from_ = nullptr;
    std::size_t copied_to_ = 0;

    // Elements that are moved one by one leave no copy to see, only a run of
    // blocks that starts small and doubles.
    [[nodiscard]] std::size_t heir_of(std::size_t index) const {
        const Block& block = blocks_[index];
        if (block.address == copied_from_ && copied_to_ > index &&
            blocks_[copied_to_].size > block.size) {
            return copied_to_;
        }
        if (block.size > kLargestFirstBlock &&
            !regrown_sizes_.contains(block.size)) {
            return kNone;
        }
        const auto doubled = newest_of_size_.find(2 * block.size);
        if (doubled == newest_of_size_.end() || doubled->second < index) {
            return kNone;
        }
        return blocks_[doubled->second].is_regrown ? kNone : doubled->second;
    }
};

}  // namespace judge
