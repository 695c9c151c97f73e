// Connected graphs: for the nodes 1, 2, ... in turn, its sorted neighbours.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "../driver/read.hpp"
#include "../driver/write.hpp"

struct GraphNode {
    int val;
    std::vector<GraphNode*> neighbors;
    GraphNode(int value = 0, std::vector<GraphNode*> adjacent = {})
        : val(value), neighbors(std::move(adjacent)) {}
};

inline const std::vector<GraphNode*>& links(const GraphNode& node) {
    return node.neighbors;
}

namespace judge {

inline void read_nodes(Reader& in, GraphNode*& first) {
    const auto rows = in.next<std::vector<std::vector<int>>>();
    std::vector<GraphNode*> nodes;
    for (int value = 1; value <= std::ssize(rows); ++value) {
        nodes.push_back(in.new_node<GraphNode>(value));
    }
    for (GraphNode* node : nodes) {
        for (const int other : rows[node->val - 1]) {
            node->neighbors.push_back(nodes[other - 1]);
        }
    }
    if (!nodes.empty()) first = nodes.front();
}

// The nodes that can be reached from `first`, by their values.
inline std::map<int, const GraphNode*> reach(Writer& out,
                                             const GraphNode* first) {
    std::map<int, const GraphNode*> nodes;
    for (std::vector pending{first}; !pending.empty();) {
        const GraphNode* node = pending.back();
        pending.pop_back();
        if (node == nullptr) out.reject("a node's neighbors include null.");
        out.inspect(node);
        const auto [known, is_new] = nodes.emplace(node->val, node);
        if (known->second != node) {
            out.reject("the answer has two nodes with the value " +
                       std::to_string(node->val) + ".");
        }
        if (!is_new) continue;
        pending.insert(pending.end(), node->neighbors.begin(),
                       node->neighbors.end());
    }
    return nodes;
}

inline void write_nodes(Writer& out, const GraphNode* first) {
    if (first == nullptr) return out.put("[]");
    std::vector<std::vector<int>> rows;
    for (const auto& [value, node] : reach(out, first)) {
        if (value != std::ssize(rows) + 1) {
            out.reject("the answer reaches a node " + std::to_string(value) +
                       ", but no node " + std::to_string(rows.size() + 1) +
                       ".");
        }
        std::vector<int>& row = rows.emplace_back();
        for (const GraphNode* other : node->neighbors) {
            row.push_back(other->val);
        }
        std::sort(row.begin(), row.end());
    }
    if (first->val != 1) out.reject("it returned a node other than node 1.");
    out.write(rows);
}

}  // namespace judge
