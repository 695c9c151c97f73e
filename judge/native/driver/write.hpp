// Values to compact JSON, whatever bytes or shape the solution gave them.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdio>
#include <string>
#include <unordered_set>
#include <vector>

#include "../nodes.hpp"
#include "report.hpp"

namespace judge {

// The result of a method that moves its answer to the front of a vector.
struct Length {
    int count;
};

template <class Element>
struct Front {
    const std::vector<Element>& values;
    int count;
};

// A value is judged whole, unless the method's result says how much of it.
template <class Value, class Result>
const Value& judged_part(const Value& value, const Result&) {
    return value;
}

template <class Element>
Front<Element> judged_part(const std::vector<Element>& values, Length length) {
    return {values, length.count};
}

class Writer {
public:
    explicit Writer(Report& report) : out_(report) {}

    template <std::integral Integer>
    void write(Integer value) {
        out_.put(std::to_string(value));
    }

    void write(bool value) { out_.put(value ? "true" : "false"); }
    void write(char value) { write_text({&value, 1}); }
    void write(const std::string& value) { write_text(value); }

    void write(double value) {
        if (std::isnan(value)) return out_.put("NaN");
        if (std::isinf(value)) {
            return out_.put(value < 0 ? "-Infinity" : "Infinity");
        }
        char text[32];
        std::snprintf(text, sizeof text, "%.16e", value);
        out_.put(text);
    }

    template <class Element>
    void write(const std::vector<Element>& values) {
        out_.put('[');
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (index > 0) out_.put(',');
            write(static_cast<const Element&>(values[index]));
        }
        out_.put(']');
    }

    template <class Element>
    void write(const Front<Element>& front) {
        const auto& [values, count] = front;
        if (count < 0 || count > std::ssize(values)) {
            out_.fault("length", std::to_string(count));
        }
        write(std::vector<Element>(values.begin(), values.begin() + count));
    }

    void write(const ListNode* head) {
        std::vector<int> values;
        std::unordered_set<const ListNode*> seen;
        for (; head != nullptr; head = head->next) {
            if (!seen.insert(head).second) out_.fault("cycle", "list");
            values.push_back(head->val);
        }
        write(values);
    }

    // Level by level, with null for an absent child, as the site writes it.
    void write(const TreeNode* root) {
        std::unordered_set<const TreeNode*> ancestors, finished;
        refuse_cycle(root, ancestors, finished);
        std::vector<const TreeNode*> nodes{root};
        std::size_t nulls_owed = 0;
        out_.put('[');
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const TreeNode* node = nodes[index];
            if (node == nullptr) {
                ++nulls_owed;
                continue;
            }
            for (; nulls_owed > 0; --nulls_owed) out_.put(",null");
            if (index > 0) out_.put(',');
            write(node->val);
            nodes.insert(nodes.end(), {node->left, node->right});
        }
        out_.put(']');
    }

private:
    Report& out_;

    // A subtree may be shared, as long as no node lies below itself.
    void refuse_cycle(const TreeNode* node,
                      std::unordered_set<const TreeNode*>& ancestors,
                      std::unordered_set<const TreeNode*>& finished) {
        if (node == nullptr || finished.contains(node)) return;
        if (!ancestors.insert(node).second) out_.fault("cycle", "tree");
        refuse_cycle(node->left, ancestors, finished);
        refuse_cycle(node->right, ancestors, finished);
        ancestors.erase(node);
        finished.insert(node);
    }

    void write_text(std::string_view text) {
        out_.put('"');
        for (const char character : text) {
            if (static_cast<unsigned char>(character) < ' ') {
                out_.put(character < 16 ? "\\u000" : "\\u001");
                out_.put("0123456789abcdef"[character % 16]);
                continue;
            }
            if (character == '"' || character == '\\') out_.put('\\');
            out_.put(character);
        }
        out_.put('"');
    }
};

}  // namespace judge
