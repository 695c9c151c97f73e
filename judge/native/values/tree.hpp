// Binary trees, written level by level with null for an absent child.
#pragma once

#include <array>
#include <deque>

#include "../driver/read.hpp"
#include "../nodes.hpp"
#include "walks.hpp"

inline std::array<TreeNode*, 2> links(const TreeNode& node) {
    return {node.left, node.right};
}

namespace judge {

// These serve any node with a `left` and a `right`.
inline constexpr auto kLeftAndRight = [](const auto& node) {
    return std::array{node.left, node.right};
};

template <class Node>
void read_binary_tree(Reader& in, Node*& root) {
    std::deque<Node**> open{&root};
    in.each_item([&] {
        if (!in.skip("null")) {
            const auto value = in.next<decltype(Node::val)>();
            Node* node = *open.front() = in.new_node<Node>(value);
            open.push_back(&node->left);
            open.push_back(&node->right);
        }
        open.pop_front();
    });
}

template <class Node>
void write_binary_tree(Writer& out, const Node* root) {
    ItemWriter items(out);
    for (std::deque<const Node*> open{root}; !open.empty(); open.pop_front()) {
        const Node* node = open.front();
        if (node == nullptr) {
            items.null();
            continue;
        }
        items.item().write(node->val);
        open.push_back(node->left);
        open.push_back(node->right);
    }
    items.close();
}

inline void read_nodes(Reader& in, TreeNode*& root) {
    read_binary_tree(in, root);
}

inline void write_nodes(Writer& out, const TreeNode* root) {
    inspect_tree(out, root, kLeftAndRight);
    write_binary_tree(out, root);
}

}  // namespace judge
