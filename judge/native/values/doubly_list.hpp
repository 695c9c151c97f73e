// Doubly linked lists, written as their values.
#pragma once

#include <array>
#include <string>

#include "../driver/read.hpp"
#include "walks.hpp"

struct DoublyNode {
    int val;
    DoublyNode* prev;
    DoublyNode* next;
    DoublyNode(int value = 0, DoublyNode* before = nullptr,
               DoublyNode* after = nullptr)
        : val(value), prev(before), next(after) {}
};

inline std::array<DoublyNode*, 2> links(const DoublyNode& node) {
    return {node.prev, node.next};
}

namespace judge {

inline void read_nodes(Reader& in, DoublyNode*& head) {
    DoublyNode* last = nullptr;
    in.each_item([&] {
        auto* node = in.new_node<DoublyNode>(in.next<int>());
        node->prev = last;
        (last != nullptr ? last->next : head) = node;
        last = node;
    });
}

inline void write_nodes(Writer& out, const DoublyNode* head) {
    ItemWriter items(out);
    const DoublyNode* last = nullptr;
    walk_chain(out, head, [&](const DoublyNode& node) {
        if (node.prev != last) {
            out.reject("the prev pointer of node " + std::to_string(node.val) +
                       " is wrong.");
        }
        items.item().write(node.val);
        last = &node;
    });
    items.close();
}

}  // namespace judge
