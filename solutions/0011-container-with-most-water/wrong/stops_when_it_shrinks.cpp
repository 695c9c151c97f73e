// Bug:     it stops as soon as the area falls, but it may rise again.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int largest = 0;
        int left = 0;
        int right = ssize(height) - 1;
        while (left < right) {
            int level = min(height[left], height[right]);
            if (level * (right - left) < largest) break;
            largest = level * (right - left);
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return largest;
    }
};
