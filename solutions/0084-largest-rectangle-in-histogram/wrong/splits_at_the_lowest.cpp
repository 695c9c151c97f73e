// Bug:     it searches for the lowest bar and splits there, which on rising
//          bars takes off only one at a time.
// Verdict: TLE.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int largest = 0;
        vector<pair<int, int>> spans{{0, ssize(heights)}};
        while (!spans.empty()) {
            auto [start, stop] = spans.back();
            spans.pop_back();
            if (start == stop) continue;
            auto first = heights.begin();
            int lowest = min_element(first + start, first + stop) - first;
            largest = max(largest, heights[lowest] * (stop - start));
            spans.emplace_back(start, lowest);
            spans.emplace_back(lowest + 1, stop);
        }
        return largest;
    }
};
