// Bug:     only the cell just left is forbidden, so a path can meet itself
//          after a loop.
// Verdict: WA.

#include <string>
#include <utility>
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
    vector<pair<int, int>> path;

    bool spells(vector<vector<char>>& board, const string& word, int index,
                int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != word[index]) return false;
        if (index >= 2 && path[index - 2] == pair(row, column)) return false;
        if (index + 1 == ssize(word)) return true;

        path.emplace_back(row, column);
        bool found = spells(board, word, index + 1, row - 1, column) ||
                     spells(board, word, index + 1, row + 1, column) ||
                     spells(board, word, index + 1, row, column - 1) ||
                     spells(board, word, index + 1, row, column + 1);
        path.pop_back();
        return found;
    }
};
