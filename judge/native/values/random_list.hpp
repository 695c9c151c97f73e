// Lists with a random pointer: for each node, [value, the position pointed at].
#pragma once

#include <array>
#include <string>
#include <vector>

#include "random_pointer.hpp"

struct RandomNode {
    int val;
    RandomNode* next;
    RandomNode* random;
    RandomNode(int value = 0, RandomNode* rest = nullptr,
               RandomNode* any = nullptr)
        : val(value), next(rest), random(any) {}
};

inline std::array<RandomNode*, 2> links(const RandomNode& node) {
    return {node.next, node.random};
}

namespace judge {

inline void read_nodes(Reader& in, RandomNode*& head) {
    RandomNode** link = &head;
    for (RandomNode* node : read_random_nodes<RandomNode>(in)) {
        *link = node;
        link = &node->next;
    }
}

inline void write_nodes(Writer& out, const RandomNode* head) {
    std::vector<const RandomNode*> nodes;
    walk_chain(out, head,
               [&](const RandomNode& node) { nodes.push_back(&node); });
    write_random_nodes(out, nodes, [](std::size_t at) {
        return "the random pointer of node " + std::to_string(at) +
               " leaves the list.";
    });
}

}  // namespace judge
