// Word Search II one word at a time.
//
// Idea:   for each word, try to trace it from every cell.
// Cost:   O(w * c * 3^L) time for w words of L letters and c cells. O(L)
//         memory.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            if (isOnBoard(board, word)) found.push_back(word);
        }
        return found;
    }

private:
    static constexpr char kUsed = '#';

    bool isOnBoard(vector<vector<char>>& board, const string& word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (trace(board, row, column, word, 0)) return true;
            }
        }
        return false;
    }

    bool trace(vector<vector<char>>& board, int row, int column,
               const string& word, int at) {
        if (at == ssize(word)) return true;
        if (row < 0 || row >= ssize(board)) return false;
        if (column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != word[at]) return false;
        board[row][column] = kUsed;
        bool isTraced = trace(board, row - 1, column, word, at + 1) ||
                        trace(board, row + 1, column, word, at + 1) ||
                        trace(board, row, column - 1, word, at + 1) ||
                        trace(board, row, column + 1, word, at + 1);
        board[row][column] = word[at];
        return isTraced;
    }
};
