// libstdc++'s assertions pass over vector<bool>, and AddressSanitizer sees no
// overrun within a word, so a common bug in arrays of flags would go unnoticed.
// This must come before any other use of vector<bool>.
#pragma once

#include <vector>

#if _GLIBCXX_RELEASE >= 12 && defined(_GLIBCXX_ASSERTIONS)

template <>
constexpr auto std::vector<bool>::operator[](size_type index) -> reference {
    __glibcxx_assert(index < size());
    return begin()[index];
}

template <>
constexpr bool std::vector<bool>::operator[](size_type index) const {
    __glibcxx_assert(index < size());
    return begin()[index];
}

#endif
