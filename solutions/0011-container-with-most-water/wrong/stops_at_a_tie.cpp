// Bug:     it takes two equal walls for the end of the search, but taller ones
//          may lie between them.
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
            if (height[left] == height[right]) break;
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return largest;
    }
};
