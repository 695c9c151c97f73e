// Bug:     it sweeps the whole plan once for each distance, and a corridor may
//          be 31,000 steps long.
// Verdict: TLE.

#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        for (int steps = 0; extend(rooms, steps);) ++steps;
    }

private:
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool holds(const vector<vector<int>>& rooms, int row, int column,
               int value) {
        return row >= 0 && row < ssize(rooms) && column >= 0 &&
               column < ssize(rooms[0]) && rooms[row][column] == value;
    }

    bool extend(vector<vector<int>>& rooms, int steps) {
        bool changed = false;
        for (int row = 0; row < ssize(rooms); ++row) {
            for (int column = 0; column < ssize(rooms[0]); ++column) {
                if (rooms[row][column] != INT_MAX) continue;
                for (auto [down, right] : kSteps) {
                    if (!holds(rooms, row + down, column + right, steps))
                        continue;
                    rooms[row][column] = steps + 1;
                    changed = true;
                }
            }
        }
        return changed;
    }
};
