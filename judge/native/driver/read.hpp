// Values from compact JSON. The judge has already checked and normalised the
// text, so nothing here can be malformed.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "input_nodes.hpp"

namespace judge {

class Reader {
public:
    explicit Reader(std::string_view text) : rest_(text) {}

    // Reads one value and the newline after it.
    template <class Value>
    void read_line(Value& value) {
        read(value);
        skip("\n");
    }

    // Has the nodes of the values read from now on listed there, or nowhere.
    void track(InputNodes* nodes) { nodes_ = nodes; }

    template <class Node>
    Node* new_node(int value) {
        auto* node = new Node(value);
        if (nodes_ != nullptr) nodes_->add(node);
        return node;
    }

    // Calls `read_item` at the start of each item of a list.
    template <class ReadItem>
    void each_item(const ReadItem& read_item) {
        take();
        for (; !skip("]"); skip(",")) read_item();
    }

    template <class Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    bool skip(std::string_view expected) {
        const bool found = rest_.starts_with(expected);
        if (found) rest_.remove_prefix(expected.size());
        return found;
    }

private:
    std::string_view rest_;
    InputNodes* nodes_ = nullptr;

    char take() {
        const char character = rest_.front();
        rest_.remove_prefix(1);
        return character;
    }

    template <std::integral Integer>
    void read(Integer& value) {
        const char* end = rest_.data() + rest_.size();
        rest_.remove_prefix(std::from_chars(rest_.data(), end, value).ptr -
                            rest_.data());
    }

    void read(double& value) {
        char* end = nullptr;
        value = std::strtod(rest_.data(), &end);
        rest_.remove_prefix(end - rest_.data());
    }

    void read(bool& value) {
        value = skip("true");
        if (!value) skip("false");
    }

    void read(char& value) {
        take();
        value = unescape();
        take();
    }

    void read(std::string& value) {
        take();
        while (!skip("\"")) value += unescape();
    }

    // Only control characters arrive as \u00XX; the rest is UTF-8.
    char unescape() {
        if (const char plain = take(); plain != '\\') return plain;
        const char name = take();
        if (name == 'u') {
            int code = 0;
            std::from_chars(rest_.data(), rest_.data() + 4, code, 16);
            rest_.remove_prefix(4);
            return static_cast<char>(code);
        }
        const std::size_t index = std::string_view("bfnrt").find(name);
        return index == std::string_view::npos ? name : "\b\f\n\r\t"[index];
    }

    template <class Element>
    void read(std::vector<Element>& values) {
        each_item([&] { values.push_back(next<Element>()); });
        // Spare capacity would hide a read past the end from the sanitizer.
        values.shrink_to_fit();
    }

    // Each kind of node has its own read_nodes, in values/.
    template <class Node>
    void read(Node*& first) {
        read_nodes(*this, first);
    }

    template <class Nested>
    requires requires(Nested value) { value.isInteger(); }
    void read(Nested& value) { read_nodes(*this, value); }
};

}  // namespace judge
