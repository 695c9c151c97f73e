// Bug:     the board and its flags go by value, which saves the undo and copies
//          both in every call.
// Verdict: TLE.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        vector<vector<bool>> used(board.size(), vector<bool>(board[0].size()));
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (spells(board, used, word, 0, row, column)) return true;
            }
        }
        return false;
    }

private:
    bool spells(vector<vector<char>> board, vector<vector<bool>> used,
                const string& word, int index, int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (used[row][column] || board[row][column] != word[index])
            return false;
        if (index + 1 == ssize(word)) return true;

        used[row][column] = true;
        bool found = spells(board, used, word, index + 1, row - 1, column) ||
                     spells(board, used, word, index + 1, row + 1, column) ||
                     spells(board, used, word, index + 1, row, column - 1) ||
                     spells(board, used, word, index + 1, row, column + 1);
        return found;
    }
};
