// Writes down the moves on one board. The first are sent as they happen, so
// that they survive a crash; the totals cover all of them.
//
//   report   move [BOARD,ROW,COLUMN,SYMBOL,DEPTH]       "" is an undo
//            cell [BOARD,ROW,COLUMN,SYMBOL,PLACEMENTS]  at the end, if touched
//            undos [BOARD,COUNT]                        at the end
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "../instruments/instrument.hpp"

namespace judge {

inline std::string symbol_text(long symbol, bool is_character) {
    return is_character ? std::string(1, static_cast<char>(symbol))
                        : std::to_string(symbol);
}

class Moves {
public:
    // `depth` is that of the search, and is read at each move.
    Moves(Report& report, std::string board, long kept, const long& depth)
        : report_(report),
          board_(std::move(board)),
          kept_(kept),
          depth_(depth) {}

    [[nodiscard]] long count() const { return count_; }

    void place(std::size_t row, std::size_t column, std::string symbol) {
        Cell& cell = cell_at(row, column);
        cell.symbol = std::move(symbol);
        ++cell.placements;
        send_move(row, column, cell);
    }

    void undo(std::size_t row, std::size_t column) {
        Cell& cell = cell_at(row, column);
        cell.symbol.clear();
        ++undos_;
        send_move(row, column, cell);
    }

    void send_totals() {
        for (std::size_t row = 0; row < cells_.size(); ++row) {
            for (std::size_t column = 0; column < cells_[row].size();
                 ++column) {
                const auto& [symbol, placements] = cells_[row][column];
                if (placements == 0) continue;
                send_reading(report_, "cell", board_, row, column, symbol,
                             placements);
            }
        }
        send_reading(report_, "undos", board_, undos_);
    }

private:
    struct Cell {
        std::string symbol;
        long placements = 0;
    };

    Report& report_;
    std::string board_;
    long kept_;
    const long& depth_;
    long count_ = 0;
    long undos_ = 0;
    std::vector<std::vector<Cell>> cells_;

    Cell& cell_at(std::size_t row, std::size_t column) {
        if (row >= cells_.size()) cells_.resize(row + 1);
        if (column >= cells_[row].size()) cells_[row].resize(column + 1);
        return cells_[row][column];
    }

    void send_move(std::size_t row, std::size_t column, const Cell& cell) {
        if (++count_ > kept_) return;
        send_reading(report_, "move", board_, row, column, cell.symbol, depth_);
    }
};

}  // namespace judge
