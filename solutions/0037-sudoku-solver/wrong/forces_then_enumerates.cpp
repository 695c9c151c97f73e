// Bug: fills the forced cells, then tries every combination of the others'
// candidates and checks the rules only on a full board. Right, but too slow for
// a puzzle that needs a guess early.
// Verdict: TLE

#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        bool progress = true;
        while (progress) {
            progress = false;
            for (size_t cell = 0; cell < 81; ++cell) {
                if (fillIfForced(board, cell / 9, cell % 9)) progress = true;
            }
        }
        const vector<vector<char>> forced = board;
        fillFrom(board, forced, 0);
    }

private:
    static bool fillFrom(vector<vector<char>>& board,
                         const vector<vector<char>>& forced, size_t cell) {
        while (cell < 81 && forced[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return isValid(board);

        for (char digit = '1'; digit <= '9'; ++digit) {
            if (!canPlace(forced, cell / 9, cell % 9, digit)) continue;
            board[cell / 9][cell % 9] = digit;
            if (fillFrom(board, forced, cell + 1)) return true;
        }
        return false;
    }

    static bool isValid(vector<vector<char>>& board) {
        for (size_t cell = 0; cell < 81; ++cell) {
            char& place = board[cell / 9][cell % 9];
            const char digit = place;
            place = '.';
            const bool fits = canPlace(board, cell / 9, cell % 9, digit);
            place = digit;
            if (!fits) return false;
        }
        return true;
    }

    static bool fillIfForced(vector<vector<char>>& board, size_t row,
                             size_t col) {
        if (board[row][col] != '.') return false;
        vector<char> candidates;
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (canPlace(board, row, col, digit)) candidates.push_back(digit);
        }
        if (candidates.size() != 1) return false;
        board[row][col] = candidates.front();
        return true;
    }

    static bool canPlace(const vector<vector<char>>& board, size_t row,
                         size_t col, char digit) {
        const size_t boxTop = row / 3 * 3;
        const size_t boxLeft = col / 3 * 3;
        for (size_t i = 0; i < 9; ++i) {
            if (board[row][i] == digit) return false;
            if (board[i][col] == digit) return false;
            if (board[boxTop + i / 3][boxLeft + i % 3] == digit) return false;
        }
        return true;
    }
};
