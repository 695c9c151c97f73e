// Binary trees in which each node also points at its parent.
#pragma once

#include "tree.hpp"

struct ParentNode {
    int val;
    ParentNode* left = nullptr;
    ParentNode* right = nullptr;
    ParentNode* parent = nullptr;
    ParentNode(int value = 0) : val(value) {}
};

inline std::array<ParentNode*, 3> links(const ParentNode& node) {
    return {node.left, node.right, node.parent};
}

namespace judge {

inline void read_nodes(Reader& in, ParentNode*& root) {
    read_binary_tree(in, root);
    if (root == nullptr) return;
    for (std::deque open{root}; !open.empty(); open.pop_front()) {
        for (ParentNode* child : kLeftAndRight(*open.front())) {
            if (child == nullptr) continue;
            child->parent = open.front();
            open.push_back(child);
        }
    }
}

inline void write_nodes(Writer& out, const ParentNode* root) {
    inspect_tree(out, root, [&](const ParentNode& node) {
        for (const ParentNode* child : kLeftAndRight(node)) {
            if (child == nullptr) continue;
            out.inspect(child);
            if (child->parent == &node) continue;
            out.reject("node " + std::to_string(child->val) +
                       " does not point at its parent.");
        }
        return kLeftAndRight(node);
    });
    write_binary_tree(out, root);
}

}  // namespace judge
