// Detect Squares by choosing the opposite corner.
//
// Idea:   it fixes the other two corners, whose numbers of copies multiply.
// Cost:   O(n^2) time for a count, if many points are diagonal to it. O(n)
//         memory.
// Change: from naive.cpp, the other two corners are counted apart from each
//         other, and only for a true diagonal.

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) { points.emplace_back(point[0], point[1]); }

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

    int copiesAt(int x, int y) const {
        return ranges::count(points, pair(x, y));
    }
};
