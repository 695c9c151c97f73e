// Bug:     it prepares the second column's wall before the loop, and there may
//          be only one column.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int n = ssize(height);
        vector<int> leftWall = height;
        leftWall[1] = max(height[0], height[1]);
        for (int column = 2; column < n; ++column) {
            leftWall[column] = max(leftWall[column - 1], height[column]);
        }
        vector<int> rightWall = height;
        for (int column = n - 2; column >= 0; --column) {
            rightWall[column] = max(rightWall[column + 1], height[column]);
        }
        int water = 0;
        for (int column = 0; column < n; ++column) {
            water += min(leftWall[column], rightWall[column]) - height[column];
        }
        return water;
    }
};
