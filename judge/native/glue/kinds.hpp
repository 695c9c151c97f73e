// The kinds of value that a solution may hold, told apart by what they offer,
// so that a user's own types and any standard library fit too.
#pragma once

#include <iterator>
#include <string_view>
#include <tuple>
#include <type_traits>

// Not namespace judge: that is a popular name for a helper function.
namespace judge_kinds {

// In strict C++ the library does not count an __int128 as a scalar.
template <class T>
concept Scalar = std::is_scalar_v<T> || std::is_same_v<T, __int128_t> ||
    std::is_same_v<T, __uint128_t>;

template <class T>
concept Text =
    std::is_class_v<T> && std::is_convertible_v<const T&, std::string_view>;

template <class T>
concept Range = requires(T& range) {
    std::begin(range) != std::end(range);
};

template <class T>
concept Set = Range<T> && requires {
    typename T::key_type;
};

template <class T>
concept Map = Set<T> && requires {
    typename T::mapped_type;
};

// A stack, a queue or a priority_queue.
template <class T>
concept Adaptor = !Range<T> && requires {
    typename T::container_type;
};

template <class T>
concept Heap = Adaptor<T> && requires {
    typename T::value_compare;
};

template <class T>
concept Tuple = requires {
    std::tuple_size<T>::value;
};

template <class T>
concept Optional = requires(const T& optional) {
    optional.has_value();
    *optional;
};

// The nodes of a list, and of a binary tree.
template <class T>
concept ListLike = std::is_same_v<decltype(T::next), T*>;

template <class T>
concept TreeLike = std::is_same_v<decltype(T::left), T*> &&
    std::is_same_v<decltype(T::right), T*>;

// The container inside an adaptor, which the standard makes a protected member.
template <Adaptor T>
const typename T::container_type& held(const T& adaptor) {
    struct Opened : T {
        static constexpr auto member() { return &Opened::c; }
    };
    return adaptor.*Opened::member();
}

}  // namespace judge_kinds
