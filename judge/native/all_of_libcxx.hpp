// What bits/stdc++.h gives, for libc++, which has no such header.
#pragma once

// Apple's <math.h> asks <float.h> for these two, but libc++ reads it only once.
#ifdef __APPLE__
#include <cfloat>
#include <cmath>
#ifndef INFINITY
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#endif
#endif

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <barrier>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <codecvt>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <latch>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <semaphore>
#include <set>
#include <shared_mutex>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#include <version>
// Those that only some releases have.
#if __has_include(<coroutine>)
#include <coroutine>
#endif
#if __has_include(<cuchar>)
#include <cuchar>
#endif
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<generator>)
#include <generator>
#endif
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __has_include(<print>)
#include <print>
#endif
#if __has_include(<source_location>)
#include <source_location>
#endif
#if __has_include(<spanstream>)
#include <spanstream>
#endif
#if __has_include(<stacktrace>)
#include <stacktrace>
#endif
#if __has_include(<stop_token>)
#include <stop_token>
#endif
#if __has_include(<syncstream>)
#include <syncstream>
#endif

// GCC's own helpers, which solutions use as if they were standard.
// NOLINTBEGIN
namespace std {

// libc++ has one too, for unsigned numbers only.
template <signed_integral Number>
constexpr Number __gcd(Number a, Number b) {
    while (b != 0) a = std::exchange(b, a % b);
    return a;
}

template <integral Number>
constexpr Number __lg(Number number) {
    return Number(std::bit_width(make_unsigned_t<Number>(number))) - 1;
}

#if _LIBCPP_VERSION < 210000
template <integral Number>
constexpr int __popcount(Number number) {
    return std::popcount(make_unsigned_t<Number>(number));
}
#endif

template <integral Number>
constexpr int __bit_width(Number number) {
    return std::bit_width(make_unsigned_t<Number>(number));
}

}  // namespace std
// NOLINTEND
