// Bug:     cells are taken from a stack and written once, so a room gets the
//          length of some path, and not of the shortest.
// Verdict: WA.

#include <climits>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        vector<pair<int, int>> waiting;
        for (int row = 0; row < ssize(rooms); ++row) {
            for (int column = 0; column < ssize(rooms[0]); ++column) {
                if (rooms[row][column] == 0) waiting.emplace_back(row, column);
            }
        }
        spread(rooms, waiting);
    }

private:
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool isInside(const vector<vector<int>>& rooms, int row, int column) {
        return row >= 0 && row < ssize(rooms) && column >= 0 &&
               column < ssize(rooms[0]);
    }

    void spread(vector<vector<int>>& rooms, vector<pair<int, int>>& waiting) {
        while (!waiting.empty()) {
            auto [fromRow, fromColumn] = waiting.back();
            waiting.pop_back();
            int steps = rooms[fromRow][fromColumn] + 1;
            for (auto [down, right] : kSteps) {
                int row = fromRow + down, column = fromColumn + right;
                if (!isInside(rooms, row, column)) continue;
                if (rooms[row][column] != INT_MAX) continue;
                rooms[row][column] = steps;
                waiting.emplace_back(row, column);
            }
        }
    }
};
