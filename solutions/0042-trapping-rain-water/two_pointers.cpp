// Trapping Rain Water from both ends.
//
// Idea:   the side with the lower wall knows its level, whatever lies between.
// Cost:   O(n) time. O(1) memory.
// Change: from two_tables.cpp, each table is a single variable.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int left = 0;
        int right = ssize(height) - 1;
        int leftWall = 0;
        int rightWall = 0;
        int water = 0;
        while (left < right) {
            leftWall = max(leftWall, height[left]);
            rightWall = max(rightWall, height[right]);
            if (leftWall < rightWall) {
                water += leftWall - height[left];
                ++left;
            } else {
                water += rightWall - height[right];
                --right;
            }
        }
        return water;
    }
};
