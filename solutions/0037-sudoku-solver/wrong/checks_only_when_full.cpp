// Bug: checks the rules only once the board is full, so no dead end is cut
// short and e empty cells cost up to 9^e boards.
// Verdict: TLE

#include <cstddef>
#include <vector>

using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { fillFrom(board, 0); }

private:
    bool fillFrom(vector<vector<char>>& board, size_t cell) {
        while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
        if (cell == 81) return isValid(board);

        const size_t row = cell / 9;
        const size_t col = cell % 9;
        for (char digit = '1'; digit <= '9'; ++digit) {
            board[row][col] = digit;
            if (fillFrom(board, cell + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    static bool isValid(const vector<vector<char>>& board) {
        for (size_t i = 0; i < 9; ++i) {
            unsigned inRow = 0;
            unsigned inCol = 0;
            unsigned inBox = 0;
            for (size_t j = 0; j < 9; ++j) {
                inRow |= bitOf(board[i][j]);
                inCol |= bitOf(board[j][i]);
                inBox |= bitOf(board[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3]);
            }
            if ((inRow & inCol & inBox) != 0b111'111'111) return false;
        }
        return true;
    }

    static unsigned bitOf(char digit) { return 1U << (digit - '1'); }
};
