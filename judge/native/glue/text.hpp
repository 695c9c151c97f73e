// Any value as text, for dbg(). It ends however the nodes are linked, and reads
// no more of a value than it has room to show.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "kinds.hpp"

namespace judge_dbg {

using namespace judge_kinds;

template <class T>
concept Streamable = requires(std::ostream& stream, const T& value) {
    stream << value;
};

class ValueText {
public:
    template <class T>
    explicit ValueText(const T& value) {
        write(value);
    }

    // A table that is too long for a line gets one for each row.
    [[nodiscard]] std::string str() const {
        std::size_t end = std::min(kLongest, text_.size());
        while ((text_[end] & 0xc0) == 0x80 && end > 0)
            --end;  // inside a UTF-8 character
        std::string text = text_.substr(0, end) + (is_full() ? "…" : "");
        if (text.size() <= kLine) return text;
        for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
            if (*row < end) text.insert(*row, "\n  ");
        }
        return text;
    }

private:
    static constexpr std::size_t kLongest = 2000, kLine = 60;

    std::string text_;
    std::vector<std::size_t> rows_;  // where a table's rows begin
    std::vector<const void*> open_;  // the objects that are being written

    [[nodiscard]] bool is_full() const { return text_.size() > kLongest; }

    static bool has(const std::vector<const void*>& seen, const void* node) {
        return std::find(seen.begin(), seen.end(), node) != seen.end();
    }

    void separate() {
        const bool is_first =
            std::string_view("[{(").find(text_.back()) != std::string::npos;
        if (!is_first) text_ += ',';
    }

    template <class T>
    void write(const T& value) {
        if (is_full()) return;
        if constexpr (Scalar<T>) {
            write_scalar(value);
        } else if constexpr (Text<T>) {
            write_quoted(value, '"');
        } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
            write_quoted({value, std::find(value, std::end(value), 0)}, '"');
        } else if constexpr (Range<const T>) {
            write_range(value);
        } else if constexpr (Adaptor<T>) {
            write_adaptor(value);
        } else if constexpr (Tuple<T>) {
            text_ += '(';
            std::apply([&](auto&... each) { ((separate(), write(each)), ...); },
                       value);
            text_ += ')';
        } else if constexpr (Optional<T>) {
            value.has_value() ? write(*value) : void(text_ += "nullopt");
        } else {
            write_object(value);
        }
    }

    template <class T>
    void write_scalar(T value) {
        if constexpr (std::is_same_v<T, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::is_same_v<T, char>) {
            write_quoted({&value, 1}, '\'');
        } else if constexpr (std::is_floating_point_v<T>) {
            write_streamed(static_cast<long double>(value));
        } else if constexpr (std::is_enum_v<T>) {
            write_integer(static_cast<long long>(value));
        } else if constexpr (std::is_pointer_v<T>) {
            value ? write_pointer(value) : void(text_ += "null");
        } else if constexpr (requires { value % 10; }) {
            write_integer(value);
        } else {
            text_ += value ? "?" : "null";
        }
    }

    // By hand, since nothing in the library writes an __int128.
    template <class T>
    void write_integer(T value) {
        if (value < 0) text_ += '-';
        const std::size_t start = text_.size();
        do {
            const int digit = value % 10;
            text_.insert(start, 1, '0' + (digit < 0 ? -digit : digit));
            value /= 10;
        } while (value != 0);
    }

    void write_quoted(std::string_view text, char quote) {
        text_ += quote;
        for (const char each : text.substr(0, kLongest)) {
            if ((each & 0xe0) == 0 || each == 0x7f) {  // a control character
                const char* digits = "0123456789abcdef";
                text_ += {'\\', 'x', digits[each / 16], digits[each % 16]};
                continue;
            }
            if (each == quote || each == '\\') text_ += '\\';
            text_ += each;
        }
        text_ += quote;
    }

    template <class T>
    void write_streamed(const T& value) {
        std::ostringstream stream;
        stream << std::setprecision(15) << value;
        text_ += stream.str();
    }

    template <class T>
    void write_range(const T& range) {
        const bool is_outermost = text_.empty();
        text_ += Set<const T> ? '{' : '[';
        for (const auto& item : range) {
            if (is_full()) return;
            separate();
            if constexpr (Map<const T>) {
                write(item.first);
                text_ += ':';
                write(item.second);
            } else {
                if (is_outermost && Range<decltype(item)>) {
                    rows_.push_back(text_.size());
                }
                write(item);
            }
        }
        text_ += Set<const T> ? '}' : ']';
    }

    template <class T>
    void write_adaptor(const T& adaptor) {
        using Item = typename T::value_type;
        if constexpr (Heap<T> && std::is_copy_constructible_v<Item>) {
            text_ += '[';
            for (T rest = adaptor; !rest.empty() && !is_full(); rest.pop()) {
                separate();
                write(rest.top());
            }
            text_ += "] (top first)";
        } else {
            write(held(adaptor));
            if constexpr (requires { adaptor.top(); }) {
                text_ +=
                    Heap<T> ? " (top first, then any order)" : " (top last)";
            }
        }
    }

    // What points at a number may be the end of an array, and is not followed.
    template <class T>
    void write_pointer(T* pointer) {
        using Target = std::remove_cv_t<T>;
        if constexpr (std::is_same_v<T, const char>) {
            write_quoted(pointer, '"');
        } else if constexpr (TreeLike<Target>) {
            write_tree(pointer);
        } else if constexpr (ListLike<Target>) {
            write_list(pointer);
        } else if constexpr (std::is_class_v<T> && requires { sizeof(T); }) {
            if (has(open_, pointer)) return void(text_ += "(cycle)");
            open_.push_back(pointer);
            write(*pointer);
            open_.pop_back();
        } else {
            write_streamed(reinterpret_cast<const void*>(pointer));
        }
    }

    template <class Node>
    void write_label(const Node& node) {
        if constexpr (requires { node.key; }) {
            write(node.key);
            if constexpr (
                requires { node.val; } || requires { node.value; }) {
                text_ += ':';
            }
        }
        if constexpr (requires { node.val; }) {
            write(node.val);
        } else if constexpr (requires { node.value; }) {
            write(node.value);
        } else if constexpr (!requires { node.key; }) {
            write_fields(node);
        }
    }

    template <class Node>
    void write_back_link(const Node& node) {
        text_ += "(back to ";
        write_label(node);
        text_ += ')';
    }

    template <class Node>
    void write_list(const Node* node) {
        std::vector<const void*> seen;
        for (; node != nullptr && !is_full(); node = node->next) {
            if (has(seen, node)) return write_back_link(*node);
            seen.push_back(node);
            write_label(*node);
            text_ += " → ";
        }
        text_ += "null";
    }

    // Level by level, as the site writes it.
    template <class Node>
    void write_tree(const Node* root) {
        std::vector<const void*> seen, queue{root};
        text_ += "tree[";
        for (std::size_t at = 0, end = 1; at < end && !is_full(); ++at) {
            const auto* node = static_cast<const Node*>(queue[at]);
            separate();
            if (node == nullptr) {
                text_ += "null";
            } else if (has(seen, node)) {
                write_back_link(*node);
            } else {
                seen.push_back(node);
                write_label(*node);
                for (const Node* child : {node->left, node->right}) {
                    queue.push_back(child);
                    if (child != nullptr) end = queue.size();
                }
            }
        }
        text_ += ']';
    }

    // Each node that can be reached, with the nodes that it leads to.
    template <class Node, class Links>
    void write_graph(const Node& first, Links Node::*links) {
        std::vector<const void*> queue{&first};
        text_ += '{';
        for (std::size_t at = 0; at < queue.size() && !is_full(); ++at) {
            const Node& node = *static_cast<const Node*>(queue[at]);
            separate();
            write(node.val);
            text_ += ":[";
            for (const Node* other : node.*links) {
                if (is_full()) return;
                separate();
                other ? write(other->val) : void(text_ += "null");
                if (other && !has(queue, other)) queue.push_back(other);
            }
            text_ += ']';
        }
        text_ += '}';
    }

    template <class T>
    void write_object(const T& value) {
        using Nodes = std::vector<T*>;
        if constexpr (requires { value.get() == &*value; }) {
            write(value.get());
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            std::visit([&](const auto& held) { write(held); }, value);
        } else if constexpr (requires(T & bit) { bit.flip(), !bit; }) {
            write(static_cast<bool>(value));
        } else if constexpr (Streamable<T>) {
            write_streamed(value);
        } else if constexpr (TreeLike<T> || ListLike<T>) {
            write(&value);
        } else if constexpr (requires { value.val, Nodes(value.neighbors); }) {
            write_graph(value, &T::neighbors);
        } else if constexpr (requires { value.val, Nodes(value.children); }) {
            write_graph(value, &T::children);
        } else if constexpr (requires { value.target_type(); }) {
            text_ += "(a function)";
        } else if constexpr (std::input_iterator<T>) {
            text_ += "(an iterator)";
        } else {
            write_fields(value);
        }
    }

    // Only clang can list the fields of a struct.
    template <class T>
    void write_fields([[maybe_unused]] const T& object) {
#if __clang_major__ >= 15
        if constexpr (std::is_class_v<T>) {
            const auto visit = [&](std::string_view format, auto... parts) {
                write_field<T>(format, parts...);
            };
            return __builtin_dump_struct(&object, visit);
        }
#endif
        text_ += "{…}";
    }

    // These take what __builtin_dump_struct would give to printf. It passes a
    // field that printf cannot write by its address, after a `*`.
    template <class Owner, class Field>
    void write_field(std::string_view format, const char* /*indent*/,
                     const char* /*type*/, const char* name, Field field) {
        // The links of a node are what its list or tree shows.
        if (std::is_same_v<Field, Owner*> &&
            (TreeLike<Owner> || ListLike<Owner>)) {
            return;
        }
        write_field<Owner>(format, "", "", name);
        if constexpr (std::is_pointer_v<Field> && requires { sizeof *field; }) {
            if (format.ends_with("*%p\n")) return write(*field);
        }
        write(field);
    }

    template <class Owner, class Bits>
    void write_field(std::string_view format, const char* indent,
                     const char* type, const char* name, std::size_t /*width*/,
                     Bits bits) {
        write_field<Owner>(format, indent, type, name, bits);
    }

    template <class Owner>
    void write_field(std::string_view, const char* /*indent*/,
                     const char* /*type*/, const char* name) {
        separate();
        (text_ += name) += '=';
    }

    template <class Owner, class... Parts>
    void write_field(std::string_view format, Parts...) {
        if (format.ends_with("{\n")) text_ += '{';
        if (format.ends_with("}\n")) text_ += '}';
    }
};

}  // namespace judge_dbg
