// Bug:     the flags are cleared for each start, as in a flood fill, but not
//          after a dead end. A cell tried once is lost to the other paths.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                isUsed.assign(board.size(), vector<int>(board[0].size()));
                if (spells(board, word, 0, row, column)) return true;
            }
        }
        return false;
    }

private:
    vector<vector<int>> isUsed;

    bool spells(vector<vector<char>>& board, const string& word, int index,
                int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != word[index]) return false;
        if (isUsed[row][column]) return false;
        if (index + 1 == ssize(word)) return true;

        isUsed[row][column] = true;
        bool found = spells(board, word, index + 1, row - 1, column) ||
                     spells(board, word, index + 1, row + 1, column) ||
                     spells(board, word, index + 1, row, column - 1) ||
                     spells(board, word, index + 1, row, column + 1);
        return found;
    }
};
