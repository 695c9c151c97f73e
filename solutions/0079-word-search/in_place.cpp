// Word Search with the marks on the board itself.
//
// Idea:   a blanked cell matches no letter, so it cannot be used again. The
//         word knows which letter to put back.
// Cost:   O(cells * 3^n) time for a word of n letters. O(n) memory.
// Change: from boolean_array.cpp, the board takes the place of the flags.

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
    // Whether the word, from `index` on, can be spelled starting at this cell.
    bool spells(vector<vector<char>>& board, const string& word, int index,
                int row, int column) {
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != word[index]) return false;
        if (index + 1 == ssize(word)) return true;

        board[row][column] = ' ';
        bool found = spells(board, word, index + 1, row - 1, column) ||
                     spells(board, word, index + 1, row + 1, column) ||
                     spells(board, word, index + 1, row, column - 1) ||
                     spells(board, word, index + 1, row, column + 1);
        board[row][column] = word[index];
        return found;
    }
};
