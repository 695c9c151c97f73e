// Bug:     it fills between neighbouring peaks, but a low peak may itself be
//          under water.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int last = ssize(height) - 1;
        int water = 0;
        for (int left = 0, right = 0; left < last; left = right) {
            while (right < last && height[right + 1] <= height[right]) ++right;
            while (right < last && height[right + 1] >= height[right]) ++right;
            int level = min(height[left], height[right]);
            for (int column = left; column < right; ++column) {
                water += max(0, level - height[column]);
            }
        }
        return water;
    }
};
