// Trapping Rain Water with the tallest of every prefix and suffix.
//
// Idea:   a column's wall on one side is its neighbour's wall, or itself.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, two tables take the place of the searches.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int n = ssize(height);
        vector<int> leftWall = height;
        for (int column = 1; column < n; ++column) {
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
