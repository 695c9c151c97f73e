// Answers whose last node leads back to the first.
#pragma once

#include <string>
#include <unordered_set>

#include "walks.hpp"

namespace judge {

template <class Node>
void write_ring(Writer& out, const Node* first, Node* Node::*onward) {
    ItemWriter items(out);
    if (first == nullptr) return items.close();
    std::unordered_set<const Node*> seen;
    const Node* node = first;
    for (; seen.insert(node).second; node = node->*onward) {
        out.inspect(node);
        if (node->*onward == nullptr) {
            out.reject("the list is not circular: it ends at node " +
                       std::to_string(node->val) + ".");
        }
        items.item().write(node->val);
    }
    if (node != first) out.reject("the list never comes back to its head.");
    items.close();
}

}  // namespace judge
