// The nodes that the driver made for a case, in the order of their text. They
// are never freed: the solution may have deleted any of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "node_memory.hpp"

namespace judge {

class InputNodes {
public:
    // A Node has a `val`, and `links(node)` lists all of its pointers.
    template <class Node>
    void add(Node* node) {
        static constexpr Handling kHandling{
            [](const void* at) -> int {
                return static_cast<const Node*>(at)->val;
            },
            [](const void* at) {
                std::uint64_t digest = 0;
                for (const Node* link : links(*static_cast<const Node*>(at))) {
                    digest += reinterpret_cast<std::uintptr_t>(link) + 1;
                    digest *= 0x9e3779b97f4a7c15;
                }
                return digest;
            },
            [](void* at) {
                auto* spoilt = static_cast<Node*>(at);
                *spoilt = Node(~int{spoilt->val});
            }};
        nodes_.push_back({node, &kHandling});
    }

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] void* address(int index) const {
        return nodes_[index].address;
    }
    [[nodiscard]] int value(int index) const { return nodes_[index].value; }

    // -1 if it is none of them.
    [[nodiscard]] int index_of(const void* address) const {
        for (int index = 0; index < size(); ++index) {
            if (nodes_[index].address == address) return index;
        }
        return -1;
    }

    // Records each node's value and pointers as they are now.
    void remember() {
        for (Record& node : nodes_) {
            node.value = node.handling->value(node.address);
            node.digest = node.handling->digest(node.address);
        }
    }

    // The value comes first: freeing a node overwrites it.
    [[nodiscard]] bool is_unchanged(int index) const {
        const Record& node = nodes_[index];
        return !NodeMemory::is_dead(node.address) &&
               node.handling->value(node.address) == node.value &&
               node.handling->digest(node.address) == node.digest;
    }

    // The addresses of the unchanged nodes, sorted. Another's may be reused.
    [[nodiscard]] std::vector<const void*> unchanged() const {
        std::vector<const void*> addresses;
        for (int index = 0; index < size(); ++index) {
            if (is_unchanged(index)) addresses.push_back(address(index));
        }
        std::sort(addresses.begin(), addresses.end());
        return addresses;
    }

    // Leaves nothing of the input to be read through a pointer that was kept.
    void spoil() {
        for (int index = 0; index < size(); ++index) {
            if (is_unchanged(index))
                nodes_[index].handling->spoil(address(index));
        }
    }

private:
    struct Handling {
        int (*value)(const void*);
        std::uint64_t (*digest)(const void*);
        void (*spoil)(void*);
    };
    struct Record {
        void* address;
        const Handling* handling;
        int value = 0;
        std::uint64_t digest = 0;
    };

    std::vector<Record> nodes_;
};

}  // namespace judge
