// The site's NestedInteger: an integer, or a list of more of them.
#pragma once

#include <vector>

#include "../driver/read.hpp"
#include "../driver/write.hpp"

struct NestedInteger {
    NestedInteger() = default;
    NestedInteger(int value) : is_integer_(true), integer_(value) {}

    [[nodiscard]] bool isInteger() const { return is_integer_; }
    [[nodiscard]] int getInteger() const { return integer_; }
    void setInteger(int value) { *this = value; }
    void add(const NestedInteger& item) {
        is_integer_ = false;
        list_.push_back(item);
    }
    std::vector<NestedInteger>& getList() { return list_; }
    [[nodiscard]] const std::vector<NestedInteger>& getList() const {
        return list_;
    }

private:
    bool is_integer_ = false;
    int integer_ = 0;
    std::vector<NestedInteger> list_;
};

namespace judge {

inline void read_nodes(Reader& in, NestedInteger& value) {
    if (!in.skip("[")) return value.setInteger(in.next<int>());
    for (; !in.skip("]"); in.skip(",")) {
        read_nodes(in, value.getList().emplace_back());
    }
}

inline void write_nodes(Writer& out, const NestedInteger& value) {
    if (value.isInteger()) return out.write(value.getInteger());
    out.write(value.getList());
}

}  // namespace judge
