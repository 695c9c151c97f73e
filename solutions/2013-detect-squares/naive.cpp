// Detect Squares by trying every three points.
//
// Idea:   look for one corner in the query's column, one in its row, and one
//         opposite.
// Cost:   O(n^3) time for a count, so O(n^4) for n calls. O(n) memory.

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
            for (const auto& inColumn : points) {
                for (const auto& inRow : points) {
                    squares += x2 != x && abs(x2 - x) == abs(y2 - y) &&
                               inColumn == pair(x, y2) && inRow == pair(x2, y);
                }
            }
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
};
