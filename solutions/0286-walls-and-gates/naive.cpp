// Walls and Gates by searching from every room.
//
// Idea:   breadth-first search from a room meets the nearest gate first.
// Cost:   O(n^2) time for n cells. O(n) memory.

#include <climits>
#include <queue>
#include <tuple>
#include <vector>

using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        for (int row = 0; row < ssize(rooms); ++row) {
            for (int column = 0; column < ssize(rooms[0]); ++column) {
                if (rooms[row][column] != INT_MAX) continue;
                rooms[row][column] = stepsToGate(rooms, row, column);
            }
        }
    }

private:
    static constexpr int kSteps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    bool isInside(const vector<vector<int>>& rooms, int row, int column) {
        return row >= 0 && row < ssize(rooms) && column >= 0 &&
               column < ssize(rooms[0]);
    }

    int stepsToGate(const vector<vector<int>>& rooms, int firstRow,
                    int firstColumn) {
        vector<vector<bool>> seen(rooms.size(), vector<bool>(rooms[0].size()));
        queue<tuple<int, int, int>> waiting;
        waiting.emplace(firstRow, firstColumn, 0);
        while (!waiting.empty()) {
            auto [row, column, steps] = waiting.front();
            waiting.pop();
            if (!isInside(rooms, row, column) || seen[row][column]) continue;
            seen[row][column] = true;
            if (rooms[row][column] == 0) return steps;
            if (rooms[row][column] == -1) continue;
            for (auto [down, right] : kSteps) {
                waiting.emplace(row + down, column + right, steps + 1);
            }
        }
        return INT_MAX;
    }
};
