// What the site puts before every solution. It is precompiled once for each
// compiler and set of flags.
#pragma once

// What libc++ has dropped and the site's library keeps.
// NOLINTBEGIN(bugprone-reserved-identifier): the library's own switches
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
// NOLINTEND(bugprone-reserved-identifier)

#include "checked_bits.hpp"

#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#else
#include "all_of_libcxx.hpp"
#endif
// Not every release's bits/stdc++.h has it.
#include <cassert>

#include "nodes.hpp"
// g++ leaves instantiation to the end of each file, so it would only lose.
#ifdef __clang__
namespace judge_warm_up {
#include "warm_up.hpp"
}
#endif

using namespace std;
