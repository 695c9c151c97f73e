// Numbers, characters and strings as C++ writes them, and such text as JSON.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstring>
#include <string>
#include <string_view>

#include "memory.hpp"

namespace judge {

inline constexpr std::string_view kUnknown = "?";
inline constexpr std::string_view kHexDigits = "0123456789abcdef";

// Always printable ASCII, whatever the bytes are. Each character of `escaped`
// gets a backslash.
inline std::string spelled(std::string_view bytes,
                           std::string_view escaped = "") {
    std::string text;
    for (const unsigned char byte : bytes) {
        if (byte == '\n' || byte == '\t' || byte == '\0') {
            text += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : "\\0";
        } else if (byte < ' ' || byte > '~') {
            text += {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
        } else {
            const char character = static_cast<char>(byte);
            if (escaped.find(character) != escaped.npos) text += '\\';
            text += character;
        }
    }
    return text;
}

// With "<" escaped as a page needs it, so that its size there is known here.
inline std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\') json += '\\';
        if (character == '<') {
            json += "\\u003c";
        } else {
            json += character;
        }
    }
    return json + '"';
}

template <class Number>
Number number_at(const void* bytes) {
    Number number;
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

// For an integer or a character of up to eight bytes.
inline long integer_at(const void* bytes, const Type& type) {
    const bool is_signed = type.kind != Kind::kUnsigned;
    switch (type.size) {
        case 1:
            return is_signed ? long{number_at<signed char>(bytes)}
                             : long{number_at<unsigned char>(bytes)};
        case 2:
            return is_signed ? long{number_at<short>(bytes)}
                             : long{number_at<unsigned short>(bytes)};
        case 4:
            return is_signed ? long{number_at<int>(bytes)}
                             : long{number_at<unsigned>(bytes)};
        default:
            return number_at<long>(bytes);
    }
}

inline std::string integer_text(const void* bytes, const Type& type) {
    const bool is_signed = type.kind == Kind::kSigned;
    if (type.size <= sizeof(long)) {
        const long number = integer_at(bytes, type);
        return is_signed ? std::to_string(number)
                         : std::to_string(static_cast<unsigned long>(number));
    }
    const bool is_negative = is_signed && number_at<__int128_t>(bytes) < 0;
    auto rest = number_at<__uint128_t>(bytes);
    if (is_negative) rest = -rest;
    std::string text;
    do {
        text.insert(text.begin(), static_cast<char>('0' + rest % 10));
    } while ((rest /= 10) != 0);
    return is_negative ? '-' + text : text;
}

inline std::string float_text(const void* bytes, std::size_t size) {
    char text[32];
    const auto shortest = [&](auto number) {
        return std::string(text, std::to_chars(text, text + 32, number).ptr);
    };
    if (size == sizeof(float)) return shortest(number_at<float>(bytes));
    if (size == sizeof(double)) return shortest(number_at<double>(bytes));
    return shortest(static_cast<double>(number_at<long double>(bytes)));
}

// Whether it still holds what -ftrivial-auto-var-init=pattern put there.
inline bool is_unset(Value value) {
    unsigned char bytes[sizeof(void*)];
    const std::size_t size = std::min(value.type->size, sizeof bytes);
    if (!try_copy(bytes, value.address, size)) return true;
#ifdef __clang__
    const int pattern = value.type->kind == Kind::kFloat ? 0xFF : 0xAA;
#else
    const int pattern = 0xFE;
#endif
    const bool is_byte = size == 1 && value.type->kind != Kind::kChar;
    return !is_byte && std::all_of(bytes, bytes + size,
                                   [=](int byte) { return byte == pattern; });
}

inline std::string scalar_text(Value value) {
    char bytes[sizeof(__int128_t)];
    const Type& type = *value.type;
    if (type.size > sizeof bytes ||
        !try_copy(bytes, value.address, type.size)) {
        return std::string(kUnknown);
    }
    switch (type.kind) {
        case Kind::kBool:
            if (bytes[0] != 0 && bytes[0] != 1) return std::string(kUnknown);
            return bytes[0] == 1 ? "true" : "false";
        case Kind::kChar:
            return '\'' + spelled({bytes, 1}, R"(\')") + '\'';
        case Kind::kFloat:
            return float_text(bytes, type.size);
        default:
            return integer_text(bytes, type);
    }
}

}  // namespace judge
