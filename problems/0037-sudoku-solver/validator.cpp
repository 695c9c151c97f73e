// Proves, for long files of puzzles, that each has exactly one solution. It
// shares no code with the variants, and leaves to hooks.py whatever it cannot
// prove. The protocol is in docs/case-files.md.
//
// A band is three rows. For each digit and band, a mask has a bit for each of
// the band's 27 cells, row by row, that may still hold the digit.

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

using Cells = std::uint32_t;

constexpr Cells kBand = (1 << 27) - 1;
constexpr Cells kRow = 0777;
constexpr Cells kColumn = 0001'001'001;
constexpr Cells kBox = 0007'007'007;
constexpr int kMostGuesses = 100'000;

// A triad is the three cells that a row shares with a box. Returns a bit for
// each of the nine that has one of these cells.
unsigned triads_of(Cells cells) {
    cells = (cells | cells >> 1 | cells >> 2) & 0111'111'111;
    cells = (cells | cells >> 2 | cells >> 4) & kBox;
    return (cells | cells >> 6 | cells >> 12) & kRow;
}

// In a band a digit takes three triads, one in each row and each box. For each
// set of triads, these are the cells of those that are part of such a choice.
constexpr auto kUsable = [] {
    std::array<Cells, 512> usable{};
    for (unsigned triads = 0; triads < usable.size(); ++triads) {
        for (int first = 0; first < 3; ++first) {
            for (int step = 1; step < 3; ++step) {
                unsigned chosen = 0;
                Cells cells = 0;
                for (int row = 0; row < 3; ++row) {
                    const int triad = 3 * row + (first + step * row) % 3;
                    chosen |= 1U << triad;
                    cells |= 7U << 3 * triad;
                }
                if ((triads & chosen) == chosen) usable[triads] |= cells;
            }
        }
    }
    return usable;
}();

// Gives each of nine columns the bit of the next in its box, wrapping around.
Cells next_column(Cells columns) {
    return (columns >> 1 & 0333) | (columns << 2 & 0444);
}

struct Grid {
    std::array<std::array<Cells, 9>, 3> places;    // by band, then digit
    std::array<std::array<Cells, 9>, 3> examined;  // `places` when last seen
    std::array<Cells, 3> open;                     // cells without a digit yet

    Grid() : places(), examined(), open{kBand, kBand, kBand} {
        for (auto& band : places) band.fill(kBand);
        for (auto& band : examined) band.fill(~Cells{0});
    }

    // A digit that had no place there is left with no place in that row.
    void put(int band, int digit, int cell) {
        const Cells bit = 1U << cell;
        const int column = cell % 9;
        const Cells kept = places[band][digit] & bit;
        for (Cells& cells : places[band]) cells &= ~bit;
        for (auto& each : places) each[digit] &= ~(kColumn << column);
        places[band][digit] &= ~(kRow << (cell - column));
        places[band][digit] &= ~(kBox << column / 3 * 3);
        places[band][digit] |= kept;
        open[band] &= ~bit;
    }

    // Puts each digit that has one place in a row. False on a contradiction.
    bool put_hidden_singles() {
        for (bool has_changed = true; has_changed;) {
            has_changed = false;
            for (int band = 0; band < 3; ++band) {
                for (int digit = 0; digit < 9; ++digit) {
                    if (places[band][digit] == examined[band][digit]) continue;
                    if (!examine(band, digit)) return false;
                    has_changed = true;
                }
            }
        }
        return true;
    }

    // Does so for one digit in one band, after dropping its unusable triads.
    bool examine(int band, int digit) {
        const Cells cells =
            places[band][digit] & kUsable[triads_of(places[band][digit])];
        places[band][digit] = examined[band][digit] = cells;
        for (int row = 0; row < 3; ++row) {
            const Cells in_row = cells & kRow << 9 * row;
            if ((in_row & (in_row - 1)) == 0 && (in_row & open[band]) != 0) {
                put(band, digit, std::countr_zero(in_row));
            }
        }
        return cells != 0;
    }

    // In a stack of three boxes a digit takes each column once, so it can take
    // one only if the other two boxes can take the other two. False if that
    // rules nothing out.
    bool narrow_columns() {
        bool has_changed = false;
        for (int digit = 0; digit < 9; ++digit) {
            std::array<Cells, 3> columns{};
            for (int band = 0; band < 3; ++band) {
                const Cells cells = places[band][digit];
                columns[band] = (cells | cells >> 9 | cells >> 18) & kRow;
            }
            for (int band = 0; band < 3; ++band) {
                const Cells second = next_column(columns[(band + 1) % 3]);
                const Cells third = next_column(columns[(band + 2) % 3]);
                const Cells usable = (second & next_column(third)) |
                                     (third & next_column(second));
                has_changed |= (columns[band] & ~usable) != 0;
                places[band][digit] &= usable * kColumn;
            }
        }
        return has_changed;
    }

    // Element k has the band's cells with more than k digits left.
    [[nodiscard]] std::array<Cells, 3> tally(int band) const {
        std::array<Cells, 3> more{};
        for (const Cells cells : places[band]) {
            more[2] |= more[1] & cells;
            more[1] |= more[0] & cells;
            more[0] |= cells;
        }
        return more;
    }

    // Puts each digit that is the last one left in its cell. False if none is.
    bool put_naked_singles() {
        bool has_put = false;
        for (int band = 0; band < 3; ++band) {
            const Cells singles = open[band] & ~tally(band)[1];
            for (int digit = 0; singles != 0 && digit < 9; ++digit) {
                while (const Cells found =
                           places[band][digit] & open[band] & singles) {
                    put(band, digit, std::countr_zero(found));
                    has_put = true;
                }
            }
        }
        return has_put;
    }

    [[nodiscard]] bool has_cell_without_digits() const {
        return (tally(0)[0] & tally(1)[0] & tally(2)[0]) != kBand;
    }

    // An open cell, counted from 0 to 80, that has few digits left; or -1.
    [[nodiscard]] int cell_to_guess() const {
        int chosen = -1;
        for (int band = 0; band < 3; ++band) {
            if (open[band] == 0) continue;
            const Cells narrow = open[band] & ~tally(band)[2];
            if (narrow != 0) return 27 * band + std::countr_zero(narrow);
            chosen = 27 * band + std::countr_zero(open[band]);
        }
        return chosen;
    }
};

class Proof {
public:
    explicit Proof(const Grid& puzzle) { search(puzzle); }

    // Null unless the whole search found exactly one.
    [[nodiscard]] const Grid* only_solution() const {
        return solutions_ == 1 && guesses_ <= kMostGuesses ? &last_ : nullptr;
    }

private:
    Grid last_;
    int solutions_ = 0;
    int guesses_ = 0;

    void search(Grid grid) {
        do {
            if (!grid.put_hidden_singles()) return;
            if (grid.has_cell_without_digits()) return;
        } while (grid.put_naked_singles() || grid.narrow_columns());
        const int cell = grid.cell_to_guess();
        if (cell < 0) {
            last_ = grid;
            ++solutions_;
            return;
        }
        for (int digit = 0; digit < 9; ++digit) {
            if ((grid.places[cell / 27][digit] >> cell % 27 & 1) == 0) continue;
            if (solutions_ > 1 || ++guesses_ > kMostGuesses) return;
            Grid guessed = grid;
            guessed.put(cell / 27, digit, cell % 27);
            search(guessed);
        }
    }
};

// A board's text is `[["5","3",".",...],...]`: 4 characters a cell, and 2 more
// for each row's brackets.
constexpr std::size_t kBoardLength = 4 * 81 + 2 * 9 + 1;

int offset_of(int cell) { return 3 + 4 * cell + 2 * (cell / 9); }

// The judge has checked that the text is some vector<vector<char>>. If it has
// this length, rows that end in these places and no escape, it is 9 by 9.
bool is_nine_by_nine(const char* board) {
    if (std::strcspn(board, "\\\n") != kBoardLength) return false;
    for (int cell = 0; cell < 81; ++cell) {
        const char* text = board + offset_of(cell);
        const char follower = cell % 9 == 8 ? ']' : ',';
        if (text[-1] != '"' || text[2] != follower) return false;
    }
    return true;
}

// Writes the only solution into the board's text, or returns false.
bool solve(char* board) {
    if (!is_nine_by_nine(board)) return false;
    Grid puzzle;
    for (int cell = 0; cell < 81; ++cell) {
        const char clue = board[offset_of(cell)];
        if (clue == '.') continue;
        if (clue < '1' || clue > '9') return false;
        puzzle.put(cell / 27, clue - '1', cell % 27);
    }
    const Proof proof(puzzle);
    const Grid* solution = proof.only_solution();
    if (solution == nullptr) return false;
    for (int band = 0; band < 3; ++band) {
        for (int digit = 0; digit < 9; ++digit) {
            for (Cells cells = solution->places[band][digit]; cells != 0;
                 cells &= cells - 1) {
                const int cell = 27 * band + std::countr_zero(cells);
                board[offset_of(cell)] = static_cast<char>('1' + digit);
            }
        }
    }
    return true;
}

}  // namespace

int main() {
    char* line = nullptr;
    std::size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        std::fputs(solve(line) ? line : "\n", stdout);
    }
    std::free(line);
}
