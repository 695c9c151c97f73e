// Read as a binary tree, and written as a circular, doubly linked list in which
// `right` leads on and `left` leads back.
#pragma once

#include "ring.hpp"
#include "tree.hpp"

struct RingNode {
    int val;
    RingNode* left;
    RingNode* right;
    RingNode(int value = 0, RingNode* left_child = nullptr,
             RingNode* right_child = nullptr)
        : val(value), left(left_child), right(right_child) {}
};

inline std::array<RingNode*, 2> links(const RingNode& node) {
    return {node.left, node.right};
}

namespace judge {

inline void read_nodes(Reader& in, RingNode*& root) {
    read_binary_tree(in, root);
}

inline void write_nodes(Writer& out, const RingNode* head) {
    write_ring(out, head, &RingNode::right);
    for (const RingNode* node = head; node != nullptr; node = node->right) {
        if (node->right->left != node) {
            out.reject("the left pointer of node " +
                       std::to_string(node->right->val) + " is wrong.");
        }
        if (node->right == head) break;
    }
}

}  // namespace judge
