// Detect Squares with a count for each place.
//
// Idea:   the opposite corner fixes the other two, whose counts multiply.
// Cost:   O(n) time for a count. O(n) memory.
// Change: from diagonals.cpp, a lookup takes the place of each scan.

#include <cstdlib>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) {
        points.emplace_back(point[0], point[1]);
        ++copies[keyOf(point[0], point[1])];
    }

    int count(vector<int> point) {
        const int x = point[0], y = point[1];
        int squares = 0;
        for (const auto& [x2, y2] : points) {
            if (x2 == x || abs(x2 - x) != abs(y2 - y)) continue;
            squares += copiesAt(x, y2) * copiesAt(x2, y);
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
    unordered_map<int, int> copies;

    static int keyOf(int x, int y) { return x * 1001 + y; }

    int copiesAt(int x, int y) const {
        const auto found = copies.find(keyOf(x, y));
        return found == copies.end() ? 0 : found->second;
    }
};
