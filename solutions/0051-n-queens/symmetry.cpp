// N-Queens, searching for one board of each symmetric family.
//
// Idea:   a square has eight symmetries, so a solution brings up to seven more
//         by reflection and rotation. Of the queens on the middle rows and
//         columns, take the one nearest the centre: some symmetry puts it in
//         the left half of the upper middle row. Search for such boards only,
//         from the middle rows outward, so that the rule prunes at once. Keep
//         a board as one integer, and build the strings last.
// Cost:   a fifth to a third of the partial boards of bitmask.cpp. Most of the
//         time then goes to the O(n^2) characters of each solution.
// Change: from bitmask.cpp, the search follows a plan of rows and `allowed`
//         columns, and the boards it skips are derived from those it finds.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        fullRow = (1u << n) - 1;
        middle = (n - 1) / 2;
        vector<Board> boards;
        for (int first = 0; first <= middle; ++first) {
            planRows(first);
            place(0, 0, 0, 0, 0, boards);
        }
        return draw(boards);
    }

private:
    // Four bits a row hold its queen's column. That allows n = 16, whose 14
    // million boards are already too many to list.
    using Board = uint64_t;
    static constexpr int kMaxSize = 16;

    struct Step {
        int row;
        uint32_t allowed;
    };

    int size = 0;
    int middle = 0;  // the upper middle row, and the left middle column
    uint32_t fullRow = 0;
    array<Step, kMaxSize> steps{};

    static Board square(int row, int column) {
        return static_cast<Board>(column) << (4 * row);
    }
    static int columnOf(Board board, int row) {
        return static_cast<int>(board >> (4 * row) & 15);
    }

    // Orders the rows, puts the first queen in column `first`, and keeps the
    // other queens of the middle lines from being nearer to the centre.
    void planRows(int first) {
        const auto isMiddle = [this](int line) {
            return line == middle || line == size / 2;
        };
        const auto isInner = [&](int line) {
            return first < line && line < size - 1 - first;
        };
        for (int step = 0; step < size; ++step) {
            const int row =
                step % 2 == 0 ? middle - step / 2 : middle + (step + 1) / 2;
            uint32_t allowed = 0;
            for (int column = 0; column < size; ++column) {
                if (isMiddle(row) && isInner(column)) continue;
                if (isMiddle(column) && isInner(row)) continue;
                // An odd board can still be flipped about its middle row.
                if (size % 2 == 1 && column == middle && row > middle) continue;
                allowed |= 1u << column;
            }
            steps[step] = {row, step == 0 ? 1u << first : allowed};
        }
    }

    // Lists the ways to fill the row of `step` and those of all later steps.
    void place(int step, uint32_t columns, uint32_t diagonals,
               uint32_t antiDiagonals, Board board, vector<Board>& boards) {
        if (columns == fullRow) {
            addFamily(board, boards);
            return;
        }
        const auto [row, allowed] = steps[step];
        // The rows are not taken in order, so the masks stay fixed, a bit for
        // each of the 2n - 1 diagonals, and are shifted to meet this row.
        const int flipped = size - 1 - row;
        uint32_t safe =
            allowed & ~(columns | diagonals >> flipped | antiDiagonals >> row);
        while (safe != 0) {
            const uint32_t queen = safe & -safe;  // the lowest set bit
            safe ^= queen;
            const int column = countr_zero(queen);
            place(step + 1, columns | queen, diagonals | queen << flipped,
                  antiDiagonals | queen << row, board | square(row, column),
                  boards);
        }
    }

    bool obeysPlan(Board board) const {
        return all_of(steps.begin(), steps.begin() + size, [board](Step step) {
            return (step.allowed >> columnOf(board, step.row) & 1) != 0;
        });
    }

    void addFamily(Board board, vector<Board>& boards) const {
        array<Board, 8> family{};
        for (int row = 0; row < size; ++row) {
            const int column = columnOf(board, row);
            const int flipped = size - 1 - row;
            const int mirrored = size - 1 - column;
            family[0] |= square(row, column);
            family[1] |= square(row, mirrored);
            family[2] |= square(flipped, column);
            family[3] |= square(flipped, mirrored);
            family[4] |= square(column, row);
            family[5] |= square(mirrored, row);
            family[6] |= square(column, flipped);
            family[7] |= square(mirrored, flipped);
        }
        // When queens tie for nearest, the search meets several members of a
        // family. Only the least of them adds it.
        for (const Board image : family) {
            if (image < board && obeysPlan(image)) return;
        }
        // A board that a rotation maps to itself has repeated images.
        for (auto image = family.begin(); image != family.end(); ++image) {
            if (find(family.begin(), image, *image) == image)
                boards.push_back(*image);
        }
    }

    vector<vector<string>> draw(const vector<Board>& boards) const {
        vector<vector<string>> solutions;
        solutions.reserve(boards.size());
        const string emptyRow(size, '.');
        for (const Board board : boards) {
            vector<string>& rows = solutions.emplace_back(size, emptyRow);
            for (int row = 0; row < size; ++row)
                rows[row][columnOf(board, row)] = 'Q';
        }
        return solutions;
    }
};
