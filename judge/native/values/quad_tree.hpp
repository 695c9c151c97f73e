// Quad trees, written level by level as [isLeaf, val]. An inner node's val
// means nothing, so it is always written as 1.
#pragma once

#include <array>
#include <deque>

#include "../driver/read.hpp"
#include "walks.hpp"

// NOLINTBEGIN(readability-identifier-naming): the site names the fields.
struct QuadNode {
    bool val;
    bool isLeaf;
    QuadNode* topLeft;
    QuadNode* topRight;
    QuadNode* bottomLeft;
    QuadNode* bottomRight;
    QuadNode(bool value = false, bool is_leaf = false,
             QuadNode* top_left = nullptr, QuadNode* top_right = nullptr,
             QuadNode* bottom_left = nullptr, QuadNode* bottom_right = nullptr)
        : val(value),
          isLeaf(is_leaf),
          topLeft(top_left),
          topRight(top_right),
          bottomLeft(bottom_left),
          bottomRight(bottom_right) {}
};
// NOLINTEND(readability-identifier-naming)

inline std::array<QuadNode*, 4> links(const QuadNode& node) {
    return {node.topLeft, node.topRight, node.bottomLeft, node.bottomRight};
}

namespace judge {

inline void read_nodes(Reader& in, QuadNode*& root) {
    std::deque<QuadNode**> open{&root};
    in.each_item([&] {
        if (!in.skip("null")) {
            const auto pair = in.next<std::vector<int>>();
            QuadNode* node = *open.front() = in.new_node<QuadNode>(pair[1]);
            node->isLeaf = pair[0] != 0;
            open.insert(open.end(), {&node->topLeft, &node->topRight,
                                     &node->bottomLeft, &node->bottomRight});
        }
        open.pop_front();
    });
}

inline void write_nodes(Writer& out, const QuadNode* root) {
    inspect_tree(out, root, [](const QuadNode& node) { return links(node); });
    ItemWriter items(out);
    for (std::deque open{root}; !open.empty(); open.pop_front()) {
        const QuadNode* node = open.front();
        if (node == nullptr) {
            items.null();
            continue;
        }
        const char* leaf = node->val ? "[1,1]" : "[1,0]";
        items.item().put(node->isLeaf ? leaf : "[0,1]");
        for (const QuadNode* child : links(*node)) {
            if (node->isLeaf != (child == nullptr)) {
                out.reject(node->isLeaf
                               ? "a leaf has a child."
                               : "a node that is no leaf lacks a child.");
            }
            open.push_back(child);
        }
    }
    items.close();
}

}  // namespace judge
