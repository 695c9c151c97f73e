// N-ary trees: the root, then for each node a null and its children.
#pragma once

#include <deque>
#include <vector>

#include "../driver/read.hpp"
#include "walks.hpp"

struct NaryNode {
    int val;
    std::vector<NaryNode*> children;
    NaryNode(int value = 0, std::vector<NaryNode*> below = {})
        : val(value), children(std::move(below)) {}
};

inline const std::vector<NaryNode*>& links(const NaryNode& node) {
    return node.children;
}

namespace judge {

inline void read_nodes(Reader& in, NaryNode*& root) {
    std::deque<NaryNode*> waiting;
    NaryNode* parent = nullptr;
    in.each_item([&] {
        if (in.skip("null")) {
            parent = waiting.front();
            waiting.pop_front();
            return;
        }
        waiting.push_back(in.new_node<NaryNode>(in.next<int>()));
        if (parent == nullptr) {
            root = waiting.back();
        } else {
            parent->children.push_back(waiting.back());
        }
    });
}

inline void write_nodes(Writer& out, const NaryNode* root) {
    inspect_tree(
        out, root, [](const NaryNode& node) -> auto& { return node.children; });
    ItemWriter items(out);
    if (root == nullptr) return items.close();
    items.item().write(root->val);
    for (std::deque open{root}; !open.empty(); open.pop_front()) {
        items.null();
        for (const NaryNode* child : open.front()->children) {
            if (child == nullptr) out.reject("a node's children include null.");
            items.item().write(child->val);
            open.push_back(child);
        }
    }
    items.close();
}

}  // namespace judge
