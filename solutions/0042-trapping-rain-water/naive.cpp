// Trapping Rain Water by searching both sides of every column.
//
// Idea:   water stands as high as the lower of the tallest columns on each
//         side.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0;
        for (auto column = height.begin(); column != height.end(); ++column) {
            int leftWall = *max_element(height.begin(), column + 1);
            int rightWall = *max_element(column, height.end());
            water += min(leftWall, rightWall) - *column;
        }
        return water;
    }
};
