// Binary trees with a random pointer: level by level, [value, the position
// pointed at], where the nulls count as positions too.
#pragma once

#include <concepts>
#include <string>
#include <unordered_set>

#include "random_pointer.hpp"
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
    for (Node* node : read_random_nodes<Node>(in)) {
        *open.front() = node;
        open.pop_front();
        if (node == nullptr) continue;
        open.insert(open.end(), {&node->left, &node->right});
    }
}

template <RandomTree Node>
void write_nodes(Writer& out, const Node* root) {
    inspect_tree(out, root, kLeftAndRight);
    std::vector<const Node*> nodes{root};
    std::unordered_set<const Node*> seen;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node* node = nodes[at];
        if (node == nullptr) continue;
        if (!seen.insert(node).second) {
            out.reject("node " + std::to_string(node->val) +
                       " has two parents.");
        }
        nodes.insert(nodes.end(), {node->left, node->right});
    }
    write_random_nodes(out, nodes, [&](std::size_t at) {
        return "the random pointer of node " + std::to_string(nodes[at]->val) +
               " leaves the tree.";
    });
}

}  // namespace judge
