// Bug:     a stored point at the query's own place passes for an opposite
//          corner.
// Verdict: WA.

#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) {
        points.emplace_back(point[0], point[1]);
        ++copies[points.back()];
    }

    int count(vector<int> point) {
        const int x = point[0], y = point[1];
        int squares = 0;
        for (const auto& [x2, y2] : points) {
            if (abs(x2 - x) != abs(y2 - y)) continue;
            squares += copies[{x, y2}] * copies[{x2, y}];
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
    map<pair<int, int>, int> copies;
};
