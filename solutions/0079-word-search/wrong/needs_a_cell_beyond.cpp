// Bug:     success is noticed one step after the last letter, and only if that
//          step stays on the board.
// Verdict: WA, on a board of one cell.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (spells(board, word, 0, row, column)) return true;
            }
        }
        return false;
    }

private:
    bool spells(vector<vector<char>>& board, const string& word, int index,
                int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (index == ssize(word)) return true;
        if (board[row][column] != word[index]) return false;

        board[row][column] = ' ';
        bool found = spells(board, word, index + 1, row - 1, column) ||
                     spells(board, word, index + 1, row + 1, column) ||
                     spells(board, word, index + 1, row, column - 1) ||
                     spells(board, word, index + 1, row, column + 1);
        board[row][column] = word[index];
        return found;
    }
};
