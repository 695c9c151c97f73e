// Values whose types are known only at run time, so that one driver serves
// every interface.
#pragma once

#include <vector>

#include "read.hpp"
#include "write.hpp"

namespace judge {

struct Type {
    void* (*make)();
    void* (*read)(Reader&);
    void (*write)(Writer&, const void*);
    void (*write_front)(Writer&, const void*, int count);  // of a vector
    void (*destroy)(void*);
    bool has_nodes;
};

template <class Value>
inline constexpr bool kHasNodes = std::is_pointer_v<Value>;
template <class Element>
inline constexpr bool kHasNodes<std::vector<Element>> = kHasNodes<Element>;

template <class Value>
inline constexpr Type kTypeOf{
    []() -> void* { return new Value{}; },
    [](Reader& in) -> void* { return new Value(in.next<Value>()); },
    [](Writer& out, const void* at) {
        out.write(*static_cast<const Value*>(at));
    },
    [](Writer& out, const void* at, int count) {
        const auto& value = *static_cast<const Value*>(at);
        if constexpr (requires { out.write_front(value, count); }) {
            out.write_front(value, count);
        }
    },
    [](void* at) { delete static_cast<Value*>(at); },
    kHasNodes<Value>,
};

// Owns a row of values. A null type is void, and has no value.
class Values {
public:
    Values() = default;
    Values(const Values&) = delete;
    Values& operator=(const Values&) = delete;
    ~Values() { clear(); }

    void read(const Type* type, Reader& in) { add(type, type->read(in)); }

    void add_blank(const Type* type) {
        add(type, type != nullptr ? type->make() : nullptr);
    }

    void write(std::size_t index, Writer& out) const {
        if (types_[index] == nullptr) return out.put("null");
        types_[index]->write(out, addresses_[index]);
    }

    void clear() {
        for (std::size_t index = 0; index < types_.size(); ++index) {
            if (types_[index] != nullptr)
                types_[index]->destroy(addresses_[index]);
        }
        types_.clear();
        addresses_.clear();
    }

    template <class Value>
    [[nodiscard]] Value& get(std::size_t index) const {
        return *static_cast<Value*>(addresses_[index]);
    }

    [[nodiscard]] const std::vector<void*>& addresses() const {
        return addresses_;
    }

private:
    std::vector<const Type*> types_;
    std::vector<void*> addresses_;

    void add(const Type* type, void* address) {
        types_.push_back(type);
        addresses_.push_back(address);
    }
};

}  // namespace judge
