// The libraries' assertions pass over vector<bool>, and AddressSanitizer sees
// no overrun within a word, so a common bug in arrays of flags would go
// unnoticed. This must come before any of the library's headers.
#pragma once

#include "checked_library.hpp"
// Only now may it be included.
#include <vector>

#if defined(JUDGE_SANITIZED) && \
    (_GLIBCXX_RELEASE >= 12 || _LIBCPP_VERSION >= 160000)

template <>
constexpr auto std::vector<bool>::operator[](size_type index) -> reference {
    JUDGE_CHECK(index < size());
    return begin()[index];
}

template <>
constexpr auto std::vector<bool>::operator[](size_type index) const
    -> const_reference {
    JUDGE_CHECK(index < size());
    return begin()[index];
}

#endif
