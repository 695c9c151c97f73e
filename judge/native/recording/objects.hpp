// Numbers the things that variables name and pointers lead to. Two references
// to one vector are one object, so it is looked at once and drawn once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <utility>

#include "memory.hpp"

namespace judge {

struct Object {
    long number = 0;
    Value value;
    bool is_freed = false;
    bool may_be_unset = false;
    long looked_at = -1;  // the number of the last look that reached it
    std::string sent;     // its value as the judge last heard it
};

class Objects {
public:
    Object& at(Value value) {
        Object*& object = places_[{place_of(value.address), value.type}];
        if (object == nullptr) {
            const auto number = static_cast<long>(all_.size());
            object = &all_.emplace_back();
            object->number = number;
            object->value = value;
        }
        return *object;
    }

    // True if the block held an object that was still alive.
    bool note_freed(const void* block, std::size_t size) {
        bool was_alive = false;
        for (auto [each, end] = within(block, size); each != end; ++each) {
            was_alive |= !std::exchange(each->second->is_freed, true);
        }
        return was_alive;
    }

    // A new node at an old address is another node.
    void note_allocated(const void* block, std::size_t size) {
        const auto [first, end] = within(block, size);
        places_.erase(first, end);
    }

    void forget_places() { places_.clear(); }

private:
    using Places = std::map<std::pair<std::uintptr_t, const Type*>, Object*>;

    std::deque<Object> all_;
    Places places_;

    static std::uintptr_t place_of(const void* address) {
        return reinterpret_cast<std::uintptr_t>(address);
    }

    std::pair<Places::iterator, Places::iterator> within(const void* block,
                                                         std::size_t size) {
        return {places_.lower_bound({place_of(block), nullptr}),
                places_.lower_bound({place_of(block) + size, nullptr})};
    }
};

}  // namespace judge
