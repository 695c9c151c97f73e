// Bug:     it closes in from both ends and drops the lower, but the lowest bar
//          may be in between.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int largest = 0;
        auto first = heights.begin();
        for (int width = ssize(heights); width > 0; --width) {
            largest = max(largest, *min_element(first, first + width) * width);
            if (first[0] < first[width - 1]) ++first;
        }
        return largest;
    }
};
