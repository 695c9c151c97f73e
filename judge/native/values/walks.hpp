// Walks over an answer's nodes that end whatever shape the solution gave them.
// Both find a cycle by Brent's method, which needs no set of the nodes seen.
#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "../driver/write.hpp"

namespace judge {

// Calls `visit` on each node along `next`.
template <class Node, class Visit>
void walk_chain(Writer& out, const Node* node, const Visit& visit) {
    const Node* landmark = nullptr;
    for (std::size_t count = 1; node != nullptr; node = node->next, ++count) {
        out.inspect(node);
        if (node == landmark) {
            out.reject(
                "the list in the answer has a cycle. Does its last node still "
                "have an old `next`?");
        }
        if (std::has_single_bit(count)) landmark = node;
        visit(*node);
    }
}

// Checks each node of a tree before it is written. A subtree may be shared, as
// long as no node lies below itself.
template <class Node, class Children>
void inspect_tree(Writer& out, const Node* root, const Children& children) {
    constexpr std::size_t kMostNodes = 1 << 25;  // more than any answer holds
    struct Place {
        const Node* node;
        const Node* landmark;
        std::size_t depth;
    };
    std::vector<Place> pending;
    if (root != nullptr) pending.push_back({root, nullptr, 1});
    for (std::size_t count = 0; !pending.empty(); ++count) {
        auto [node, landmark, depth] = pending.back();
        pending.pop_back();
        out.inspect(node);
        if (node == landmark) out.reject("the tree in the answer has a cycle.");
        if (count > kMostNodes) {
            out.reject("the tree in the answer is too large.");
        }
        if (std::has_single_bit(depth)) landmark = node;
        for (const Node* child : children(*node)) {
            if (child == nullptr) continue;
            pending.push_back({child, landmark, depth + 1});
        }
    }
}

// Writes a list's items, and leaves out the nulls at its end.
class ItemWriter {
public:
    explicit ItemWriter(Writer& out) : out_(out) { out_.put('['); }

    void null() { ++nulls_owed_; }

    // Starts an item, which the caller then writes.
    Writer& item() {
        for (; nulls_owed_ > 0; --nulls_owed_) out_.put(",null");
        if (!is_first_) out_.put(',');
        is_first_ = false;
        return out_;
    }

    void close() { out_.put(']'); }

private:
    Writer& out_;
    std::size_t nulls_owed_ = 0;
    bool is_first_ = true;
};

}  // namespace judge
