// Word Search with the path kept as a list.
//
// Idea:   from every cell, follow the word into each neighbour that holds the
//         next letter and is not on the path.
// Cost:   O(cells * n * 3^n) time for a word of n letters. O(n) memory.

#include <algorithm>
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

    // Whether the word, from `index` on, can be spelled starting at this cell.
    bool spells(vector<vector<char>>& board, const string& word, int index,
                int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != word[index]) return false;
        if (ranges::find(path, pair(row, column)) != path.end()) return false;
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
