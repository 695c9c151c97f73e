// The probes that a replay plants in its own copy of a solution. They are
// constexpr so that a function which was usable at compile time still is.
// (std::is_constant_evaluated() is always true under clang 14 with C++23.)
#pragma once

#include <type_traits>

#include "types.hpp"

namespace judge_probes {

struct Limits {
    long lines;  // steps by line; after them only calls are recorded
    long calls;
    long bytes;  // of all steps and their values
    long moves;  // on each board
    long side;   // of the largest board that a probe may fill
    double seconds;
};

enum Role : char {
    kGlobal = 'g',
    kMember = 'm',
    kCaptured = 'c',
    kParameter = 'p',
    kReference = 'r',  // a parameter that is the caller's own variable
    kLocal = 'l',
    kBareLocal = 'b',  // declared without a value, so it may be unset
};

// Where a solution keeps one cell of its board: these bits of these bytes.
struct Cell {
    long row;
    long column;
    const void* address;
    unsigned long size;
    unsigned long mask;
};

#pragma GCC visibility push(default)
extern "C" {
void judge_begin(const Limits& limits);
void judge_global(const char* name, Value value);
void judge_enter(int function, bool is_recursive, Value object);
void judge_declare(int slot, const char* name, Role role, Value value);
const Type* judge_array_of(const Type* element, std::size_t size);
void judge_step(int row, int variables);
void judge_finish(int row, int variables);
void judge_return(Value result);
void judge_leave();
// True if the piece stays until the solution itself takes it back.
bool judge_place(long row, long column, long symbol, bool is_character);
void judge_undo(long row, long column);
void judge_write(const Cell& cell);
}
#pragma GCC visibility pop

// Stands before all of the solution.
struct Beginning {
    explicit Beginning(const Limits& limits) { judge_begin(limits); }
};

// Stands after the declaration of a global.
struct Global {
    template <class T>
    Global(const char* name, const T& variable) {
        judge_global(name, value_of(variable));
    }
};

// Stands first in a function's body.
struct Frame {
    constexpr Frame(int function, bool is_recursive) {
        if (__builtin_is_constant_evaluated()) return;
        judge_enter(function, is_recursive, {});
    }
    template <class Object>
    constexpr Frame(int function, bool is_recursive, const Object* object) {
        if (__builtin_is_constant_evaluated()) return;
        judge_enter(function, is_recursive, value_of(*object));
    }
    constexpr ~Frame() {
        if (!__builtin_is_constant_evaluated()) judge_leave();
    }
};

// A function's variables are numbered by their place in its scopes. No guard
// object marks their end, as a `case` or a `goto` could not jump past one.
template <class T>
constexpr void declare(int slot, const char* name, Role role,
                       const T& variable) {
    if (__builtin_is_constant_evaluated()) return;
    if constexpr (std::is_object_v<T>) {
        judge_declare(slot, name, role, value_of(variable));
    }
}

// For `int table[n][m]`, whose type no template can take. The sizes are in
// bytes: that of a row, then that of the whole.
template <class T, class... Sizes>
constexpr void declare_array(int slot, const char* name, Role role,
                             const T* first, Sizes... sizes) {
    if (__builtin_is_constant_evaluated()) return;
    const Type* type = &kType<T>;
    ((type = judge_array_of(type, sizes)), ...);
    judge_declare(slot, name, role, {first, type});
}

// This row is about to run, with that many of the variables in scope.
constexpr void step(int row, int variables) {
    if (!__builtin_is_constant_evaluated()) judge_step(row, variables);
}

// The function ends here without a value.
constexpr void finish(int row, int variables) {
    if (!__builtin_is_constant_evaluated()) judge_finish(row, variables);
}

// Handing on such a value would make a copy that the solution never made, and
// its destructor might free what the original still holds.
template <class T>
concept HasDestructor = requires {
    typename T::judge_has_destructor;
};

// return result<Declared>(value);  It is always inlined, since code with and
// without AVX would pass a vector to it differently.
template <class T, class = std::enable_if_t<!HasDestructor<T>>>
[[gnu::always_inline]] constexpr T result(std::type_identity_t<T> value) {
    if (!__builtin_is_constant_evaluated()) judge_return(value_of(value));
    return static_cast<T&&>(value);
}

// return Deduced(), (value);  The built-in comma serves a void value.
struct Deduced {
    template <class T>
    [[gnu::always_inline]] constexpr std::decay_t<T> operator,(
        T&& value) const {
        return result<std::decay_t<T>>(static_cast<T&&>(value));
    }
};

// Lives as long as a recursive call: (Placement(row, column), place(row + 1)).
class Placement {
public:
    // The character 0 stands for the problem's own piece.
    template <class Symbol = char>
    constexpr Placement(long row, long column, Symbol symbol = {})
        : row_(row), column_(column) {
        if (__builtin_is_constant_evaluated()) return;
        is_tied_ =
            judge_place(row, column, symbol, std::is_same_v<Symbol, char>);
    }
    constexpr ~Placement() {
        if (__builtin_is_constant_evaluated() || is_tied_) return;
        judge_undo(row_, column_);
    }

private:
    long row_;
    long column_;
    bool is_tied_ = false;
};

constexpr long kAnyRow = -1;
constexpr long kNoIndex = -2;
inline thread_local long indices[2] = {kAnyRow, kNoIndex};

// These hand on their argument: cell(board[index<0>(r)][index<1>(c)]) = 'Q'.
template <int Axis, class Index>
constexpr Index&& index(Index&& value) {
    if (!__builtin_is_constant_evaluated()) {
        indices[Axis] = kNoIndex;
        if constexpr (std::is_integral_v<std::remove_reference_t<Index>>) {
            indices[Axis] = static_cast<long>(value);
        }
    }
    return static_cast<Index&&>(value);
}

template <class Cell>
constexpr Cell&& cell(Cell&& place) {
    if (!__builtin_is_constant_evaluated()) {
        const long row = indices[0], column = indices[1];
        indices[0] = kAnyRow;
        if constexpr (std::is_integral_v<std::remove_reference_t<Cell>> &&
                      sizeof place <= sizeof(long)) {
            judge_write({row, column, &place, sizeof place, ~0UL});
        } else if constexpr (requires { place._M_p, place._M_mask; }) {
            // An element of libstdc++'s vector<bool>.
            judge_write({row, column, place._M_p, sizeof(long), place._M_mask});
        }
    }
    return static_cast<Cell&&>(place);
}

}  // namespace judge_probes
