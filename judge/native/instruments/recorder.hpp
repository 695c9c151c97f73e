// Writes down a search. Its first events are sent as they happen, so that they
// survive a crash; the totals cover all of it.
//
//   report   call [FUNCTION,DEPTH]
//            move [ROW,COLUMN,SYMBOL,DEPTH]       the symbol "" is an undo
//            cell [ROW,COLUMN,SYMBOL,PLACEMENTS]  at the end, if it was touched
//            totals [CALLS,DEEPEST,PLACEMENTS,UNDOS,HAS_RETURNED]
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "instrument.hpp"

namespace judge {

class Recorder {
public:
    Recorder(Report& report, long kept) : report_(report), kept_(kept) {}

    void enter(int function) {
        deepest_ = std::max(deepest_, ++depth_);
        if (++calls_ <= kept_) send_reading(report_, "call", function, depth_);
    }

    void leave() { --depth_; }

    [[nodiscard]] long depth() const { return depth_; }

    void place(std::size_t row, std::size_t column, long symbol,
               bool is_character) {
        Cell& cell = cell_at(row, column);
        cell.symbol = is_character ? std::string(1, static_cast<char>(symbol))
                                   : std::to_string(symbol);
        ++cell.placements;
        ++placements_;
        send_move(row, column, cell);
    }

    void undo(std::size_t row, std::size_t column) {
        Cell& cell = cell_at(row, column);
        cell.symbol.clear();
        ++undos_;
        send_move(row, column, cell);
    }

    void finish(bool has_returned) {
        for (std::size_t row = 0; row < cells_.size(); ++row) {
            for (std::size_t column = 0; column < cells_[row].size();
                 ++column) {
                const auto& [symbol, placements] = cells_[row][column];
                if (placements == 0) continue;
                send_reading(report_, "cell", row, column, symbol, placements);
            }
        }
        send_reading(report_, "totals", calls_, deepest_, placements_, undos_,
                     has_returned);
    }

private:
    struct Cell {
        std::string symbol;
        long placements = 0;
    };

    Report& report_;
    long kept_;
    long depth_ = 0;
    long deepest_ = 0;
    long calls_ = 0;
    long placements_ = 0;
    long undos_ = 0;
    std::vector<std::vector<Cell>> cells_;

    Cell& cell_at(std::size_t row, std::size_t column) {
        if (row >= cells_.size()) cells_.resize(row + 1);
        if (column >= cells_[row].size()) cells_[row].resize(column + 1);
        return cells_[row][column];
    }

    void send_move(std::size_t row, std::size_t column, const Cell& cell) {
        if (placements_ + undos_ > kept_) return;
        send_reading(report_, "move", row, column, cell.symbol, depth_);
    }
};

}  // namespace judge
