// The standard library's assertions, remade to report an index and a size, on
// the sanitizers' channel. This must come before any of the library's headers.
#pragma once

#ifdef JUDGE_SANITIZED

#include <version>

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
extern "C" void __sanitizer_report_error_summary(const char* line);

namespace judge_checks {

// `kSpy->*index < size` sees both sides, and any other condition compiles as
// it did. Enums, since an object would slow each subscript by a guarded frame.
enum Spy : char { kSpy };
enum Index : decltype(sizeof 0) {};

inline Index operator->*(Spy, decltype(sizeof 0) index) { return Index(index); }

template <class Value>
requires(!__is_class(Value)) Value operator->*(Spy, Value value) {
    return value;
}

template <class Value>
requires(__is_class(Value)) const Value& operator->*(Spy, const Value& value) {
    return value;
}

inline bool told(bool holds, long index, long size) {
    static char line[64];
    __builtin_snprintf(line, sizeof line, "Bounds: %ld %ld", index, size);
    if (!holds) __sanitizer_report_error_summary(line);
    return holds;
}

template <class Size>
bool operator<(Index index, Size size) {
    return told(+index < size, index, size);
}

template <class Size>
bool operator<=(Index index, Size size) {
    return told(+index <= size, index, size);
}

[[noreturn]] inline void fail(const char* condition, const char* function) {
    __sanitizer_report_error_summary(condition);
    __sanitizer_report_error_summary(function);
    __builtin_abort();
}

}  // namespace judge_checks

#define JUDGE_CHECK(condition)                                        \
    (static_cast<bool>(condition)                                     \
         ? void()                                                     \
         : (void(::judge_checks::kSpy->*condition),                   \
            ::judge_checks::fail("Library check failed: " #condition, \
                                 __PRETTY_FUNCTION__)))

#ifdef __GLIBCXX__
#undef __glibcxx_assert
#define __glibcxx_assert(condition) JUDGE_CHECK(condition)
#elif __has_include(<__assert>)
#include <__assert>
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(condition, text) \
    JUDGE_CHECK(condition)
#endif
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

#endif
