// A node with a random pointer, written as [value, the position pointed at].
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "../driver/read.hpp"
#include "walks.hpp"

namespace judge {

// Returns the nodes by position, with their random pointers set and no others.
// A null in the text stays a null.
template <class Node>
std::vector<Node*> read_random_nodes(Reader& in) {
    std::vector<Node*> nodes;
    std::vector<std::pair<Node*, int>> targets;
    in.each_item([&] {
        if (in.skip("null")) return nodes.push_back(nullptr);
        in.skip("[");
        nodes.push_back(in.new_node<Node>(in.next<int>()));
        in.skip(",");
        if (!in.skip("null"))
            targets.emplace_back(nodes.back(), in.next<int>());
        in.skip("]");
    });
    for (const auto& [node, target] : targets) node->random = nodes[target];
    return nodes;
}

// `nodes` are by position. `complaint` is given the position of a node whose
// random pointer leads to none of them, and returns the sentence for that.
template <class Node, class Complaint>
void write_random_nodes(Writer& out, const std::vector<const Node*>& nodes,
                        const Complaint& complaint) {
    std::unordered_map<const Node*, std::size_t> positions;
    for (std::size_t at = 0; at < nodes.size(); ++at) positions[nodes[at]] = at;
    ItemWriter items(out);
    for (const Node* node : nodes) {
        if (node == nullptr) {
            items.null();
            continue;
        }
        items.item().put('[');
        out.write(node->val);
        out.put(',');
        if (node->random == nullptr) {
            out.put("null");
        } else if (positions.contains(node->random)) {
            out.write(positions[node->random]);
        } else {
            out.inspect(node->random);
            out.reject(complaint(positions[node]));
        }
        out.put(']');
    }
    items.close();
}

}  // namespace judge
