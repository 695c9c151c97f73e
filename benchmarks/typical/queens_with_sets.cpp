// The slowest kind of everyday solution to compile: strings and hash sets.
#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        place(0, n);
        return boards;
    }

private:
    vector<vector<string>> boards;
    vector<string> board;
    unordered_set<int> columns, sums, differences;

    void place(int row, int n) {
        if (row == n) return boards.push_back(board);
        for (int column = 0; column < n; ++column) {
            if (columns.count(column) || sums.count(row + column) ||
                differences.count(row - column)) {
                continue;
            }
            columns.insert(column);
            sums.insert(row + column);
            differences.insert(row - column);
            board[row][column] = 'Q';
            place(row + 1, n);
            board[row][column] = '.';
            columns.erase(column);
            sums.erase(row + column);
            differences.erase(row - column);
        }
    }
};
