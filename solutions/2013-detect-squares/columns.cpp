// Detect Squares with the points grouped by column.
//
// Idea:   a corner in the query's column fixes the side, and the square lies to
//         the left or to the right.
// Cost:   O(n) time for a count, and at most 1,001 rounds. O(n) memory.
// Change: from hash_map.cpp, only the places in one column are tried.

#include <unordered_map>
#include <vector>

using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) { ++columns[point[0]][point[1]]; }

    int count(vector<int> point) {
        const int x = point[0], y = point[1];
        int squares = 0;
        for (const auto& [y2, copies] : columns[x]) {
            if (y2 == y) continue;
            for (int x2 : {x - (y2 - y), x + (y2 - y)}) {
                squares += copies * copiesAt(x2, y) * copiesAt(x2, y2);
            }
        }
        return squares;
    }

private:
    // For each x, the number of copies at each y.
    unordered_map<int, unordered_map<int, int>> columns;

    int copiesAt(int x, int y) const {
        const auto column = columns.find(x);
        if (column == columns.end()) return 0;
        const auto found = column->second.find(y);
        return found == column->second.end() ? 0 : found->second;
    }
};
