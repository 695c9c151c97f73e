// Bug:     it finds each choice of three copies in turn, and there may be a
//          billion.
// Verdict: TLE.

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
            for (const auto& inColumn : points) {
                if (inColumn != pair(x, y2)) continue;
                for (const auto& inRow : points)
                    squares += inRow == pair(x2, y);
            }
        }
        return squares;
    }

private:
    vector<pair<int, int>> points;
};
