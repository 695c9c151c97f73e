// Bug:     a place is packed as x * 1000 + y, so (0, 1000) and (1, 0) are one.
// Verdict: WA.

#include <cstdlib>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class DetectSquares {
public:
    void add(vector<int> point) {
        points.emplace_back(point[0], point[1]);
        ++copies[point[0] * 1000 + point[1]];
    }

    int count(vector<int> point) {
        const int x = point[0], y = point[1];
        int squares = 0;
        for (const auto& [x2, y2] : points) {
            if (x2 == x || abs(x2 - x) != abs(y2 - y)) continue;
            squares += copies[x * 1000 + y2] * copies[x2 * 1000 + y];
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
    unordered_map<int, int> copies;
};
