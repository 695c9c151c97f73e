// Word Search with a flag for each cell.
//
// Idea:   set a cell's flag while it is on the path, and clear it on the way
//         back.
// Cost:   O(cells * 3^n) time for a word of n letters. O(cells + n) memory.
// Change: from naive.cpp, one flag answers what took a scan of the path.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        isUsed.assign(board.size(), vector<int>(board[0].size()));
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (spells(board, word, 0, row, column)) return true;
            }
        }
        return false;
    }

private:
    vector<vector<int>> isUsed;

    // Whether the word, from `index` on, can be spelled starting at this cell.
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
        isUsed[row][column] = false;
        return found;
    }
};
