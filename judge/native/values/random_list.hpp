// Lists with a random pointer: for each node, [value, the position pointed at].
#pragma once

#include <array>
#include <unordered_map>

#include "../driver/read.hpp"
#include "walks.hpp"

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
    std::vector<RandomNode*> nodes;
    std::vector<int> targets;
    in.each_item([&] {
        in.skip("[");
        nodes.push_back(in.new_node<RandomNode>(in.next<int>()));
        in.skip(",");
        targets.push_back(in.skip("null") ? -1 : in.next<int>());
        in.skip("]");
    });
    for (std::size_t at = nodes.size(); at-- > 0;) {
        if (targets[at] >= 0) nodes[at]->random = nodes[targets[at]];
        nodes[at]->next = head;
        head = nodes[at];
    }
}

inline void write_nodes(Writer& out, const RandomNode* head) {
    std::unordered_map<const RandomNode*, std::size_t> positions;
    walk_chain(out, head, [&](const RandomNode& node) {
        positions.emplace(&node, positions.size());
    });
    ItemWriter items(out);
    for (const RandomNode* node = head; node != nullptr; node = node->next) {
        items.item().put('[');
        out.write(node->val);
        out.put(',');
        if (node->random == nullptr) {
            out.put("null");
        } else if (positions.contains(node->random)) {
            out.write(positions[node->random]);
        } else {
            out.inspect(node->random);
            out.reject("the random pointer of node " +
                       std::to_string(positions[node]) + " leaves the list.");
        }
        out.put(']');
    }
    items.close();
}

}  // namespace judge
