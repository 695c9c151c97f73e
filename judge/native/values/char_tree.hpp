// Binary trees of characters, such as expression trees.
#pragma once

#include "tree.hpp"

struct CharNode {
    char val;
    CharNode* left;
    CharNode* right;
    CharNode(char value = ' ', CharNode* left_child = nullptr,
             CharNode* right_child = nullptr)
        : val(value), left(left_child), right(right_child) {}
};

inline std::array<CharNode*, 2> links(const CharNode& node) {
    return {node.left, node.right};
}

namespace judge {

inline void read_nodes(Reader& in, CharNode*& root) {
    read_binary_tree(in, root);
}

inline void write_nodes(Writer& out, const CharNode* root) {
    inspect_tree(out, root, kLeftAndRight);
    write_binary_tree(out, root);
}

}  // namespace judge
