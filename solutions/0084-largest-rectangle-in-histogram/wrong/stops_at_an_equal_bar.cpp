// Bug:     a rectangle stops at a bar of its own height.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = ssize(heights);
        vector<int> lowerLeft(n);
        for (int bar = 0; bar < n; ++bar) {
            int left = bar - 1;
            while (left >= 0 && heights[left] > heights[bar]) {
                left = lowerLeft[left];
            }
            lowerLeft[bar] = left;
        }
        vector<int> lowerRight(n);
        for (int bar = n - 1; bar >= 0; --bar) {
            int right = bar + 1;
            while (right < n && heights[right] > heights[bar]) {
                right = lowerRight[right];
            }
            lowerRight[bar] = right;
        }
        int largest = 0;
        for (int bar = 0; bar < n; ++bar) {
            int width = lowerRight[bar] - lowerLeft[bar] - 1;
            largest = max(largest, heights[bar] * width);
        }
        return largest;
    }
};
