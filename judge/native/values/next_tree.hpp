// Binary trees with a `next` pointer: read as a plain tree, and written as each
// level along `next`, followed by "#".
#pragma once

#include "tree.hpp"

struct NextNode {
    int val;
    NextNode* left;
    NextNode* right;
    NextNode* next;
    NextNode(int value = 0, NextNode* left_child = nullptr,
             NextNode* right_child = nullptr, NextNode* beside = nullptr)
        : val(value), left(left_child), right(right_child), next(beside) {}
};

inline std::array<NextNode*, 3> links(const NextNode& node) {
    return {node.left, node.right, node.next};
}

namespace judge {

inline void read_nodes(Reader& in, NextNode*& root) {
    read_binary_tree(in, root);
}

inline void write_nodes(Writer& out, const NextNode* root) {
    inspect_tree(out, root, kLeftAndRight);
    ItemWriter items(out);
    std::vector<const NextNode*> level;
    if (root != nullptr) level.push_back(root);
    while (!level.empty()) {
        walk_chain(out, level.front(),
                   [&](const NextNode& node) { items.item().write(node.val); });
        items.item().write('#');
        std::vector<const NextNode*> below;
        for (const NextNode* node : level) {
            for (const NextNode* child : kLeftAndRight(*node)) {
                if (child != nullptr) below.push_back(child);
            }
        }
        level = std::move(below);
    }
    items.close();
}

}  // namespace judge
