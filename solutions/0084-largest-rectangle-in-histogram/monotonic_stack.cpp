// Largest Rectangle in Histogram with a stack of rising bars.
//
// Idea:   a bar's rectangle ends at the bar that pops it, and begins after the
//         bar under it.
// Cost:   O(n) time. O(n) memory.
// Change: from two_tables.cpp, one pass finds both ends.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = ssize(heights);
        int largest = 0;
        vector<int> rising;  // indices
        for (int right = 0; right <= n; ++right) {
            int entering = right < n ? heights[right] : 0;  // the end pops all
            while (!rising.empty() && heights[rising.back()] >= entering) {
                int bar = rising.back();
                rising.pop_back();
                int left = rising.empty() ? -1 : rising.back();
                largest = max(largest, heights[bar] * (right - left - 1));
            }
            rising.push_back(right);
        }
        return largest;
    }
};
