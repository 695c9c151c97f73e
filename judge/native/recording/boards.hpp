// Turns the changes to small grids of characters or integers into moves, for
// the whole run. A board is known by its variable's name, so one that is
// passed down by value is still one board.
//
//   report   board [NAME,IS_CHARACTERS,ROWS]   as it was before its first move
//            and the lines of moves.hpp
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <deque>
#include <string>
#include <vector>

#include "moves.hpp"
#include "scalars.hpp"

namespace judge {

class Board {
public:
    Board(Report& report, const char* name, long kept, const long& depth)
        : report_(report), name_(name), moves_(report, name, kept, depth) {}

    static bool suits(const Type& type) {
        const Type* row = type.kind == Kind::kList ? type.element : nullptr;
        const Type* cell = row != nullptr ? row->element : nullptr;
        return cell != nullptr && row->kind <= Kind::kList &&
               cell->kind >= Kind::kChar && cell->kind <= Kind::kUnsigned &&
               cell->size <= sizeof(long);
    }

    [[nodiscard]] const std::string& name() const { return name_; }
    Moves& moves() { return moves_; }

    // `place` is the variable's place on the stack.
    void bind(std::size_t place, Value value, bool is_input) {
        holders_.push_back({place, value});
        is_input_ = is_input_ || is_input;
    }

    void unbind_from(std::size_t place) {
        while (!holders_.empty() && holders_.back().place >= place) {
            holders_.pop_back();
        }
    }

    // Until the search begins, a grid of the solution's own is being set up.
    void look(bool is_searching) {
        if (holders_.empty() || !(is_input_ || is_searching)) return;
        const Value value = holders_.back().value;
        if (value.address == watched_ && is_unchanged()) return;
        watched_ = value.address;
        if (read(value)) note_changes(value.type->element->element->kind);
    }

private:
    using Grid = std::vector<std::vector<long>>;

    struct Holder {
        std::size_t place;
        Value value;
    };
    struct Region {
        const void* address;
        std::size_t size;
    };

    static constexpr std::size_t kMostCells = 1024;

    Report& report_;
    std::string name_;
    Moves moves_;
    std::vector<Holder> holders_;
    bool is_input_ = false;
    Grid given_, seen_, now_;
    // Every byte that the last reading depended on. Comparing them is far
    // cheaper than reading again, and this is done before each statement.
    const void* watched_ = nullptr;
    std::vector<Region> regions_;
    std::string bytes_;

    [[nodiscard]] bool is_unchanged() const {
        bool is_same = false;
        guard::attempt([&] {
            const char* kept = bytes_.data();
            for (const auto& [address, size] : regions_) {
                if (std::memcmp(address, kept, size) != 0) return;
                kept += size;
            }
            is_same = true;
        });
        return is_same;
    }

    // Null if the bytes cannot be read.
    const char* keep(const void* address, std::size_t size) {
        const std::size_t start = bytes_.size();
        bytes_.resize(start + size);
        regions_.push_back({address, size});
        return try_copy(&bytes_[start], address, size) ? &bytes_[start]
                                                       : nullptr;
    }

    bool read(Value grid) {
        regions_.clear();
        bytes_.clear();
        if (grid.type->split != nullptr) keep(grid.address, grid.type->size);
        const Split rows(grid, 1);
        if (!is_one_run(rows, kMostCells)) return false;
        now_.resize(rows.total);
        std::size_t room = kMostCells;
        for (std::size_t row = 0; row < rows.total; ++row) {
            const Value line = rows.runs[0][row];
            if (line.type->split != nullptr)
                keep(line.address, line.type->size);
            const Split cells(line, 1);
            if (!is_one_run(cells, room)) return false;
            room -= cells.total;
            const auto [address, type] = cells.runs[0].first;
            const char* bytes = keep(address, cells.total * type->size);
            if (bytes == nullptr) return false;
            now_[row].resize(cells.total);
            for (std::size_t at = 0; at < cells.total; ++at) {
                now_[row][at] = integer_at(bytes + at * type->size, *type);
            }
        }
        return true;
    }

    static bool is_one_run(const Split& split, std::size_t most) {
        return split.is_sound && split.runs.size() == 1 &&
               split.runs[0].count == split.total && split.total <= most;
    }

    void note_changes(Kind kind) {
        const auto size = [](const auto& row) { return row.size(); };
        if (!std::ranges::equal(now_, seen_, {}, size, size)) {
            if (moves_.count() == 0) given_ = seen_ = now_;
            return;
        }
        for (std::size_t row = 0; row < now_.size(); ++row) {
            for (std::size_t column = 0; column < now_[row].size(); ++column) {
                const long symbol = now_[row][column];
                if (std::exchange(seen_[row][column], symbol) == symbol)
                    continue;
                if (moves_.count() == 0) {
                    send_reading(report_, "board", name_, kind == Kind::kChar,
                                 given_);
                }
                if (symbol == given_[row][column]) {
                    moves_.undo(row, column);
                } else {
                    const char character = static_cast<char>(symbol);
                    moves_.place(row, column,
                                 kind == Kind::kChar ? spelled({&character, 1})
                                                     : std::to_string(symbol));
                }
            }
        }
    }
};

class Boards {
public:
    Boards(Report& report, long kept, const long& depth)
        : report_(report), kept_(kept), depth_(depth) {}

    void bind(std::size_t place, const char* name, Value value, bool is_input) {
        if (!Board::suits(*value.type)) return;
        auto board = std::ranges::find(boards_, name, &Board::name);
        if (board == boards_.end()) {
            if (boards_.size() == kMostBoards) return;
            boards_.emplace_back(report_, name, kept_, depth_);
            board = boards_.end() - 1;
        }
        board->bind(place, value, is_input);
    }

    void unbind_from(std::size_t place) {
        for (Board& board : boards_) board.unbind_from(place);
    }

    void look() {
        for (Board& board : boards_) board.look(depth_ > 0);
    }

    [[nodiscard]] long move_count() {
        long count = 0;
        for (Board& board : boards_) count += board.moves().count();
        return count;
    }

    void send_totals() {
        for (Board& board : boards_) board.moves().send_totals();
    }

private:
    static constexpr std::size_t kMostBoards = 6;

    Report& report_;
    long kept_;
    const long& depth_;
    std::deque<Board> boards_;
};

}  // namespace judge
