// Singly linked lists, written as their values.
#pragma once

#include <array>

#include "../driver/read.hpp"
#include "../nodes.hpp"
#include "walks.hpp"

inline std::array<ListNode*, 1> links(const ListNode& node) {
    return {node.next};
}

namespace judge {

inline void read_nodes(Reader& in, ListNode*& head) {
    ListNode** link = &head;
    in.each_item([&] {
        *link = in.new_node<ListNode>(in.next<int>());
        link = &(*link)->next;
    });
}

inline void write_nodes(Writer& out, const ListNode* head) {
    ItemWriter items(out);
    walk_chain(out, head,
               [&](const ListNode& node) { items.item().write(node.val); });
    items.close();
}

}  // namespace judge
