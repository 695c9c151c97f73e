// Values to compact JSON, whatever bytes or shape the solution gave them.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <concepts>
#include <span>
#include <string>
#include <vector>

#include "node_memory.hpp"
#include "report.hpp"

namespace judge {

class Writer {
public:
    // With `kept`, the text goes there and only faults go to the report.
    explicit Writer(Report& report, std::string* kept = nullptr)
        : report_(report), kept_(kept) {}

    void put(char character) {
        if (kept_ != nullptr) return kept_->push_back(character);
        report_.put(character);
    }

    void put(std::string_view text) {
        for (const char character : text) put(character);
    }

    [[noreturn]] void reject(std::string_view sentence) {
        report_.fault("wrong", sentence);
    }

    // Makes it a wrong answer to hold any of these sorted addresses.
    void forbid(std::span<const void* const> nodes, const char* sentence) {
        forbidden_ = nodes;
        why_forbidden_ = sentence;
    }

    // To be called on each node of an answer before it is read.
    void inspect(const void* node) {
        memory_.inspect(node, report_);
        if (std::binary_search(forbidden_.begin(), forbidden_.end(), node)) {
            reject(why_forbidden_);
        }
    }

    template <std::integral Integer>
    void write(Integer value) {
        char text[24];
        put({text, std::to_chars(text, std::end(text), value).ptr});
    }

    void write(bool value) { put(value ? "true" : "false"); }
    void write(char value) { write_text({&value, 1}); }
    void write(const std::string& value) { write_text(value); }

    void write(double value) {
        if (std::isnan(value)) return put("NaN");
        if (std::isinf(value)) {
            return put(value < 0 ? "-Infinity" : "Infinity");
        }
        char text[32];
        const std::string_view shortest(
            text, std::to_chars(text, std::end(text), value).ptr);
        put(shortest);
        if (shortest.find_first_of(".e") == std::string_view::npos) put(".0");
    }

    template <class Element>
    void write(const std::vector<Element>& values) {
        write_front(values, std::ssize(values));
    }

    // For a method that moves its answer to the front and returns its length.
    template <class Element>
    void write_front(const std::vector<Element>& values, long count) {
        if (count < 0 || count > std::ssize(values)) {
            report_.fault("length", std::to_string(count));
        }
        put('[');
        for (long index = 0; index < count; ++index) {
            if (index > 0) put(',');
            write(static_cast<const Element&>(values[index]));
        }
        put(']');
    }

    // Each kind of node has its own write_nodes, in values/.
    template <class Node>
    requires requires(Node node) { node.val; }
    void write(Node* first) {
        write_nodes(*this, static_cast<const Node*>(first));
    }

    template <class Nested>
    requires requires(Nested value) { value.isInteger(); }
    void write(const Nested& value) { write_nodes(*this, value); }

private:
    Report& report_;
    std::string* kept_;
    NodeMemory memory_;
    std::span<const void* const> forbidden_;
    const char* why_forbidden_ = "";

    void write_text(std::string_view text) {
        put('"');
        for (const char character : text) {
            if (static_cast<unsigned char>(character) < ' ') {
                put(character < 16 ? "\\u000" : "\\u001");
                put("0123456789abcdef"[character % 16]);
                continue;
            }
            if (character == '"' || character == '\\') put('\\');
            put(character);
        }
        put('"');
    }
};

}  // namespace judge
