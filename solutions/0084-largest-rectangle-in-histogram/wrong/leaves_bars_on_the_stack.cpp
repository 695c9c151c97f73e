// Bug:     the bars that are still on the stack at the end are never measured.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = ssize(heights);
        int largest = 0;
        vector<int> rising;
        for (int right = 0; right < n; ++right) {
            int entering = heights[right];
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
