// Describes a type to the recorder, which is compiled apart from the solution.
// A description only says where the parts of a value lie. It never runs code of
// the user's, so looking at a value cannot change it.
#pragma once

#include <bitset>
#include <cstddef>
#include <memory>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

// Not namespace judge: that is a popular name for a helper function.
namespace judge_probes {

// In order: scalars, then what leads to one other value, then containers.
enum class Kind : char {
    kHidden,  // a function, a stream, or anything else with nothing to show
    kBool,
    kChar,
    kSigned,
    kUnsigned,
    kFloat,
    kPointer,
    kIterator,
    kOptional,
    kText,
    kList,
    kSet,
    kMap,
    kStack,
    kQueue,
    kHeap,
    kTuple,
    kStruct,
};

class Parts;

struct Type {
    Kind kind = Kind::kHidden;
    std::size_t size = 0;
    void (*split)(const void* value, Parts& parts) = nullptr;
    const Type* element = nullptr;  // of an array or a container
    std::size_t length = 0;         // of an array, which needs no `split`
};

struct Value {
    const void* address = nullptr;
    const Type* type = nullptr;
};

template <class T>
constexpr Type describe();

template <class T>
inline constexpr Type kType = describe<T>();

template <class T>
Value value_of(const T& value) {
    return {const_cast<const std::remove_volatile_t<T>*>(
                __builtin_addressof(value)),
            &kType<std::remove_cv_t<T>>};
}

// Receives the elements of a container, the fields of a struct, or the target
// of a pointer.
class Parts {
public:
    std::size_t wanted = 0;  // how many elements are worth visiting
    std::size_t total = 0;   // how many there are, if more than were added

    // `count` values that lie side by side.
    virtual void add(Value first, std::size_t count, const char* name) = 0;

    // A planted `judge_fields` calls these two.
    template <class T>
    void field(const char* name, const T& value) {
        add(value_of(value), 1, name);
    }

    template <class Base>
    void inherit(const Base& base) {
        if constexpr (requires { base.judge_fields(*this); }) {
            base.judge_fields(*this);
        }
    }

protected:
    ~Parts() = default;
};

template <class T>
concept HasFields = requires(const T& value, Parts& parts) {
    value.judge_fields(parts);
};

// A view has no value_type, and walking one could run the user's lambdas.
template <class T>
concept Container = requires(const T& value) {
    typename T::value_type;
    value.begin() != value.end();
};

template <class T>
concept Adaptor = requires {
    typename T::container_type;
};

template <class T>
concept Iterator = requires(const T& value) {
    typename T::iterator_category;
    requires std::is_lvalue_reference_v<decltype(*value)>;
};

template <class T>
concept SmartPointer = requires(const T& value) {
    typename T::element_type;
    value.get();
};

// One of the site's structs, which has no planted list of its fields.
template <class T>
concept SiteStruct = requires(const T& value) {
    value.val;
}
|| requires(const T& value) { value.start, value.end; };

template <class T>
inline constexpr bool kIsBitset = false;
template <std::size_t Size>
inline constexpr bool kIsBitset<std::bitset<Size>> = true;

template <class T>
inline constexpr bool kIsOptional = false;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;

inline constexpr bool kBits[] = {false, true};

template <class T>
void split_container(const T& value, Parts& parts) {
    using Element = typename T::value_type;
    if constexpr (requires { value.data(); }) {
        parts.add({value.data(), &kType<std::remove_cv_t<Element>>},
                  value.size(), nullptr);
    } else {
        if constexpr (requires { value.size(); }) parts.total = value.size();
        std::size_t count = 0;
        for (const Element& element : value) {
            if (count++ == parts.wanted) break;
            if constexpr (std::is_same_v<Element, bool>) {
                parts.field(nullptr, kBits[element]);
            } else {
                parts.field(nullptr, element);
            }
        }
    }
}

template <class T>
void split_site_struct(const T& value, Parts& parts) {
    // clang-format off
#define JUDGE_FIELD(name) \
    if constexpr (requires { value.name; }) parts.field(#name, value.name);
    JUDGE_FIELD(val) JUDGE_FIELD(start) JUDGE_FIELD(end) JUDGE_FIELD(isLeaf)
    JUDGE_FIELD(left) JUDGE_FIELD(right) JUDGE_FIELD(prev) JUDGE_FIELD(next)
    JUDGE_FIELD(parent) JUDGE_FIELD(random) JUDGE_FIELD(child)
    JUDGE_FIELD(children) JUDGE_FIELD(neighbors) JUDGE_FIELD(topLeft)
    JUDGE_FIELD(topRight) JUDGE_FIELD(bottomLeft) JUDGE_FIELD(bottomRight)
#undef JUDGE_FIELD
    // clang-format on
}

template <class Target>
void add_target(Target* target, Parts& parts) {
    if constexpr (requires { sizeof(Target); } && !std::is_volatile_v<Target>) {
        parts.add({target, &kType<std::remove_cv_t<Target>>}, 1, nullptr);
    }
}

template <class T, std::size_t... Index>
void split_tuple(const T& value, Parts& parts, std::index_sequence<Index...>) {
    (parts.field(nullptr, std::get<Index>(value)), ...);
}

template <class T>
constexpr Kind kind_of_container() {
    if constexpr (requires { typename T::mapped_type; }) return Kind::kMap;
    if constexpr (requires { typename T::key_type; }) return Kind::kSet;
    if constexpr (requires { typename T::traits_type; }) {
        return sizeof(typename T::value_type) == 1 ? Kind::kText : Kind::kList;
    }
    return Kind::kList;
}

template <class T>
constexpr Kind kind_of_class() {
    if constexpr (HasFields<T> || SiteStruct<T>) {
        return Kind::kStruct;
    } else if constexpr (Container<T>) {
        return kind_of_container<T>();
    } else if constexpr (Adaptor<T>) {
        if constexpr (requires { typename T::value_compare; }) {
            return Kind::kHeap;
        }
        constexpr bool kHasTop = requires(T value) { value.top(); };
        return kHasTop ? Kind::kStack : Kind::kQueue;
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        // A subrange claims to be a tuple too, but makes its parts on demand.
        constexpr bool kIsRange = requires(T value) { value.begin(); };
        return kIsRange ? Kind::kHidden : Kind::kTuple;
    } else {
        if (kIsBitset<T>) return Kind::kList;
        if (kIsOptional<T>) return Kind::kOptional;
        if (SmartPointer<T>) return Kind::kPointer;
        return Iterator<T> ? Kind::kIterator : Kind::kHidden;
    }
}

template <class T, Kind kKind>
void split(const void* address, Parts& parts) {
    const T& value = *static_cast<const T*>(address);
    if constexpr (std::is_pointer_v<T>) {
        add_target(value, parts);
    } else if constexpr (HasFields<T>) {
        value.judge_fields(parts);
    } else if constexpr (kKind == Kind::kStruct) {
        split_site_struct(value, parts);
    } else if constexpr (Container<T>) {
        split_container(value, parts);
    } else if constexpr (Adaptor<T>) {
        struct Opened : T {
            using T::c;
        };
        split_container(value.*&Opened::c, parts);
    } else if constexpr (kKind == Kind::kTuple) {
        split_tuple(value, parts,
                    std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (kIsBitset<T>) {
        parts.total = value.size();
        for (std::size_t at = 0; at < parts.total && at < parts.wanted; ++at) {
            parts.field(nullptr, kBits[value[at]]);
        }
    } else if constexpr (kKind == Kind::kOptional) {
        if (value) parts.field(nullptr, *value);
    } else if constexpr (kKind == Kind::kPointer) {
        add_target(value.get(), parts);
    } else if constexpr (kKind == Kind::kIterator) {
        add_target(__builtin_addressof(*value), parts);
    }
}

template <class T>
constexpr Type describe() {
    if constexpr (std::is_bounded_array_v<T>) {
        return {Kind::kList, sizeof(T), nullptr,
                &kType<std::remove_cv_t<std::remove_extent_t<T>>>,
                std::extent_v<T>};
    } else if constexpr (std::is_class_v<T>) {
        constexpr Kind kKind = kind_of_class<T>();
        Type type{kKind, sizeof(T), split<T, kKind>};
        if constexpr (kKind != Kind::kStruct && Container<T>) {
            type.element = &kType<std::remove_cv_t<typename T::value_type>>;
        }
        return type;
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (std::is_object_v<std::remove_pointer_t<T>>) {
            return {Kind::kPointer, sizeof(T), split<T, Kind::kPointer>};
        }
    } else if constexpr (std::is_enum_v<T>) {
        return kType<std::underlying_type_t<T>>;
    } else if constexpr (std::is_floating_point_v<T>) {
        return {Kind::kFloat, sizeof(T)};
    } else if constexpr (std::is_same_v<T, bool>) {
        return {Kind::kBool, sizeof(T)};
    } else if constexpr (std::is_same_v<T, char>) {
        return {Kind::kChar, sizeof(T)};
    } else if constexpr (std::is_integral_v<T> ||
                         std::is_same_v<T, __int128_t> ||
                         std::is_same_v<T, __uint128_t>) {
        return {T(-1) < T(0) ? Kind::kSigned : Kind::kUnsigned, sizeof(T)};
    }
    return {};
}

}  // namespace judge_probes
