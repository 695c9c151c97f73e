// Ties the piece that a probe places to the cell that the solution wrote for
// it, so that the piece stays for as long as that cell keeps its value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "moves.hpp"
#include "probes.hpp"

namespace judge {

class Pieces {
public:
    using Cell = judge_probes::Cell;

    // The solution is about to write there. A flag has a column alone.
    void note_write(const Cell& cell) {
        blanks_.try_emplace({cell.address, cell.mask}, value_of(cell));
        if (written_.size() < kMostWrites) written_.push_back(cell);
    }

    // Only what was written since the last call or return can mark a piece.
    void forget_writes() { written_.clear(); }

    // False if the solution wrote nothing that stands for this piece.
    bool tie(long row, long column) {
        auto mark = find_mark(row, column);
        if (mark == written_.end()) mark = find_mark(kAnyRow, column);
        const auto is_here = [=](const Piece& piece) {
            return piece.cell.row == row && piece.cell.column == column;
        };
        if (mark == written_.end()) return std::ranges::any_of(tied_, is_here);
        std::erase_if(tied_, is_here);
        tied_.push_back({*mark, value_of(*mark)});
        tied_.back().cell.row = row;
        return true;
    }

    // A piece on a copy of the board goes when the copy does.
    void note_freed(const void* block, std::size_t size) {
        const auto start = reinterpret_cast<std::uintptr_t>(block);
        for (Piece& piece : tied_) {
            const auto at =
                reinterpret_cast<std::uintptr_t>(piece.cell.address);
            piece.is_freed |= at - start < size;
        }
    }

    void lift_changed(Moves& moves) {
        for (std::size_t index = tied_.size(); index-- > 0;) {
            const auto [cell, value, is_freed] = tied_[index];
            if (!is_freed && value_of(cell) == value) continue;
            tied_.erase(tied_.begin() + static_cast<long>(index));
            moves.undo(cell.row, cell.column);
        }
    }

private:
    static constexpr std::size_t kMostWrites = 1 << 13;
    static constexpr long kAnyRow = judge_probes::kAnyRow;

    struct Piece {
        Cell cell;
        unsigned long value;
        bool is_freed = false;
    };

    std::vector<Cell> written_;
    std::vector<Piece> tied_;
    // What each cell held before its first write.
    std::map<std::pair<const void*, unsigned long>, unsigned long> blanks_;

    static unsigned long value_of(const Cell& cell) {
        unsigned long value = 0;
        std::memcpy(&value, cell.address, cell.size);
        return value & cell.mask;
    }

    std::vector<Cell>::iterator find_mark(long row, long column) {
        return std::ranges::find_if(written_, [&](const Cell& cell) {
            return cell.row == row && cell.column == column &&
                   value_of(cell) != blanks_[{cell.address, cell.mask}];
        });
    }
};

}  // namespace judge
