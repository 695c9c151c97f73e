// Container With Most Water from the tallest wall down.
//
// Idea:   a wall's best partner is the farthest that is at least as tall: the
//         leftmost or the rightmost of those visited.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, each wall tries two partners and not all.

#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        vector<int> order(height.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int one, int other) { return height[one] > height[other]; });
        int largest = 0;
        int left = order[0];
        int right = order[0];
        for (int wall : order) {
            left = min(left, wall);
            right = max(right, wall);
            int width = max(wall - left, right - wall);
            largest = max(largest, height[wall] * width);
        }
        return largest;
    }
};
