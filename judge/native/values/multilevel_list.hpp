// Doubly linked lists in which a node may have a child list. They are read as
// values/multilevel_lists.py describes, and an answer must be flat.
#pragma once

#include <array>
#include <string>
#include <utility>

#include "../driver/read.hpp"
#include "walks.hpp"

struct MultilevelNode {
    int val;
    MultilevelNode* prev;
    MultilevelNode* next;
    MultilevelNode* child;
    MultilevelNode(int value = 0, MultilevelNode* before = nullptr,
                   MultilevelNode* after = nullptr,
                   MultilevelNode* below = nullptr)
        : val(value), prev(before), next(after), child(below) {}
};

inline std::array<MultilevelNode*, 3> links(const MultilevelNode& node) {
    return {node.prev, node.next, node.child};
}

namespace judge {

inline void read_nodes(Reader& in, MultilevelNode*& head) {
    MultilevelNode* first = nullptr;   // of the level being read
    MultilevelNode* last = nullptr;    // likewise; null between levels
    MultilevelNode* parent = nullptr;  // of the next level
    in.each_item([&] {
        if (in.skip("null")) {
            parent = last != nullptr ? first : parent->next;
            last = nullptr;
            return;
        }
        auto* node = in.new_node<MultilevelNode>(in.next<int>());
        node->prev = std::exchange(last, node);
        if (node->prev != nullptr) {
            node->prev->next = node;
            return;
        }
        first = node;
        (parent != nullptr ? parent->child : head) = node;
    });
}

inline void write_nodes(Writer& out, const MultilevelNode* head) {
    ItemWriter items(out);
    const MultilevelNode* last = nullptr;
    walk_chain(out, head, [&](const MultilevelNode& node) {
        if (node.child != nullptr || node.prev != last) {
            const std::string field = node.child != nullptr ? "child" : "prev";
            out.reject("the " + field + " pointer of node " +
                       std::to_string(node.val) + " is wrong for a flat list.");
        }
        items.item().write(node.val);
        last = &node;
    });
    items.close();
}

}  // namespace judge
