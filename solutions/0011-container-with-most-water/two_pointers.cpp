// Container With Most Water from both ends.
//
// Idea:   the lower of the two outermost walls can do no better with a nearer
//         partner, so drop it.
// Cost:   O(n) time. O(1) memory.
// Change: from tallest_first.cpp, working inwards meets each wall's farthest
//         partner with no sort.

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
            largest = max(largest, level * (right - left));
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return largest;
    }
};
