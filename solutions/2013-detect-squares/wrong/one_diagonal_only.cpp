// Bug:     the distances are compared with their signs, which misses the
//          squares up to the left and down to the right.
// Verdict: WA.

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
            if (x2 == x || x2 - x != y2 - y) continue;
            squares += copies[{x, y2}] * copies[{x2, y}];
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
    map<pair<int, int>, int> copies;
};
