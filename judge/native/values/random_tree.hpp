// Binary trees with a random pointer: level by level, [value, the position
// pointed at], where the nulls count as positions too.
#pragma once

#include <concepts>
#include <string>
#include <unordered_map>

#include "tree.hpp"

struct RandomTreeNode {
    int val;
    RandomTreeNode* left;
    RandomTreeNode* right;
    RandomTreeNode* random;
    RandomTreeNode(int value = 0, RandomTreeNode* left_child = nullptr,
                   RandomTreeNode* right_child = nullptr,
                   RandomTreeNode* any = nullptr)
        : val(value), left(left_child), right(right_child), random(any) {}
};

// The site has a copy made of a second type, which differs only in its name.
struct RandomTreeCopy {
    int val;
    RandomTreeCopy* left;
    RandomTreeCopy* right;
    RandomTreeCopy* random;
    RandomTreeCopy(int value = 0, RandomTreeCopy* left_child = nullptr,
                   RandomTreeCopy* right_child = nullptr,
                   RandomTreeCopy* any = nullptr)
        : val(value), left(left_child), right(right_child), random(any) {}
};

template <class Node>
concept RandomTree =
    std::same_as<Node, RandomTreeNode> || std::same_as<Node, RandomTreeCopy>;

template <RandomTree Node>
std::array<Node*, 3> links(const Node& node) {
    return {node.left, node.right, node.random};
}

namespace judge {

template <RandomTree Node>
void read_nodes(Reader& in, Node*& root) {
    std::deque<Node**> open{&root};
    std::vector<Node*> nodes;  // by position
    std::vector<std::pair<Node*, int>> targets;
    in.each_item([&] {
        if (in.skip("[")) {
            Node* node = *open.front() = in.new_node<Node>(in.next<int>());
            in.skip(",");
            if (!in.skip("null")) targets.emplace_back(node, in.next<int>());
            in.skip("]");
            open.insert(open.end(), {&node->left, &node->right});
        } else {
            in.skip("null");
        }
        nodes.push_back(*open.front());
        open.pop_front();
    });
    for (const auto& [node, target] : targets) node->random = nodes[target];
}

template <RandomTree Node>
void write_nodes(Writer& out, const Node* root) {
    inspect_tree(out, root, kLeftAndRight);
    std::vector<const Node*> nodes{root};
    std::unordered_map<const Node*, std::size_t> positions;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node* node = nodes[at];
        if (node == nullptr) continue;
        if (!positions.emplace(node, at).second) {
            out.reject("node " + std::to_string(node->val) +
                       " has two parents.");
        }
        nodes.insert(nodes.end(), {node->left, node->right});
    }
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
            out.reject("the random pointer of node " +
                       std::to_string(node->val) + " leaves the tree.");
        }
        out.put(']');
    }
    items.close();
}

}  // namespace judge
