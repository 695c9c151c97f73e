// Container With Most Water by trying every pair.
//
// Idea:   a pair holds its lower height times its distance.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int largest = 0;
        for (int left = 0; left < ssize(height); ++left) {
            for (int right = left + 1; right < ssize(height); ++right) {
                int level = min(height[left], height[right]);
                largest = max(largest, level * (right - left));
            }
        }
        return largest;
    }
};
