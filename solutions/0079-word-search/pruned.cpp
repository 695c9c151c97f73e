// Word Search that counts letters before it searches.
//
// Idea:   the board must have enough of each letter. A path reads both ways, so
//         start from the end that fewer cells match.
// Cost:   O(cells * 3^n) time at worst, and mostly far less. O(n) memory.
// Change: from in_place.cpp, two cheap tests come before the same search.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        array<int, 128> onBoard{};
        for (const vector<char>& letters : board) {
            for (unsigned char letter : letters) ++onBoard[letter];
        }
        for (unsigned char letter : word) {
            if (ranges::count(word, letter) > onBoard[letter]) return false;
        }
        if (onBoard[word.back()] < onBoard[word.front()]) ranges::reverse(word);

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
