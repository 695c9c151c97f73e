// dbg(x, y) prints its line, and each argument's name and value. Only a
// solution that uses the name without declaring it is given this.
#pragma once

#include <atomic>
#include <cstdio>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "text.hpp"

namespace judge_dbg {

// It then falls silent, so that it costs no case its output or time limit.
constexpr long kMostBytes = 64'000;
inline std::atomic<long> bytes_printed;

// A quote after a digit is the one in 1'000.
inline bool ends_in_digit(std::string_view text) {
    return !text.empty() && text.back() >= '0' && text.back() <= '9';
}

// Splits at each comma that is outside all brackets and quotes.
inline std::vector<std::string> split_names(std::string_view list) {
    std::vector<std::string> names(1);
    int depth = 0;
    char quote = 0;
    bool is_escaped = false;
    for (const char each : list) {
        if (quote != 0) {
            if (each == quote && !is_escaped) quote = 0;
            is_escaped = each == '\\' && !is_escaped;
        } else if (each == '"' ||
                   (each == '\'' && !ends_in_digit(names.back()))) {
            quote = each;
        } else if (each == ',' && depth == 0) {
            names.emplace_back();
            continue;
        } else {
            depth += each == '(' || each == '[' || each == '{';
            depth -= each == ')' || each == ']' || each == '}';
        }
        if (each != ' ' || !names.back().empty()) names.back() += each;
    }
    return names;
}

inline void print_line(int line, std::string_view list,
                       const std::vector<std::string>& values) {
    const std::vector<std::string> names = split_names(list);
    // The comma of a pair<int, int> leaves it open which name is whose.
    const bool are_paired = names.size() == values.size();
    std::string text = "line " + std::to_string(line);
    if (!values.empty()) text += ": ";
    if (!values.empty() && !are_paired) (text += list) += " = ";
    for (std::size_t at = 0; at < values.size(); ++at) {
        if (at > 0) text += ", ";
        if (are_paired && names[at] != values[at]) text += names[at] + " = ";
        text += values[at];
    }
    text += '\n';
    if ((bytes_printed += text.size()) >= kMostBytes) {
        text += "dbg() has printed " + std::to_string(kMostBytes / 1000) +
                " kB, and prints no more on this case.\n";
    }
    std::cout.flush();
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

template <class... Values>
constexpr void print(int line, const char* names, const Values&... values) {
    if (__builtin_is_constant_evaluated()) return;
    if (bytes_printed < kMostBytes) {
        print_line(line, names, {ValueText(values).str()...});
    }
}

}  // namespace judge_dbg

#define dbg(...) \
    ::judge_dbg::print(__LINE__, #__VA_ARGS__ __VA_OPT__(, ) __VA_ARGS__)
