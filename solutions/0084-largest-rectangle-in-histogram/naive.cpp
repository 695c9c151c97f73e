// Largest Rectangle in Histogram by walking out from each bar.
//
// Idea:   a rectangle of a bar's height reaches to the nearest lower bar on
//         each side.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = ssize(heights);
        int largest = 0;
        for (int bar = 0; bar < n; ++bar) {
            int left = bar - 1;
            while (left >= 0 && heights[left] >= heights[bar]) --left;
            int right = bar + 1;
            while (right < n && heights[right] >= heights[bar]) ++right;
            largest = max(largest, heights[bar] * (right - left - 1));
        }
        return largest;
    }
};
