// Circular lists, written as their values, once round from the given node.
#pragma once

#include <array>

#include "../driver/read.hpp"
#include "ring.hpp"

struct CircularNode {
    int val;
    CircularNode* next;
    CircularNode(int value = 0, CircularNode* rest = nullptr)
        : val(value), next(rest) {}
};

inline std::array<CircularNode*, 1> links(const CircularNode& node) {
    return {node.next};
}

namespace judge {

inline void read_nodes(Reader& in, CircularNode*& head) {
    CircularNode** link = &head;
    in.each_item([&] {
        *link = in.new_node<CircularNode>(in.next<int>());
        link = &(*link)->next;
        *link = head;
    });
}

inline void write_nodes(Writer& out, const CircularNode* head) {
    write_ring(out, head, &CircularNode::next);
}

}  // namespace judge
