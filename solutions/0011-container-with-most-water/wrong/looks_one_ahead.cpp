// Bug:     it moves the end whose next pair is higher, and may drop a wall of
//          the best pair.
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
            largest = max(largest, level * (right - left));
            if (min(height[left + 1], height[right]) >
                min(height[left], height[right - 1])) {
                ++left;
            } else {
                --right;
            }
        }
        return largest;
    }
};
