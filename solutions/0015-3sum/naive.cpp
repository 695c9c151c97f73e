// 3Sum by searching for the third number.
//
// Idea:   in sorted order, try each value once as the first and once as the
//         second, and search the rest for the third.
// Cost:   O(n^3) time. O(log n) memory for the sort.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        for (int first = 0; first < ssize(nums); ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int left = first + 1; left < ssize(nums); ++left) {
                if (left > first + 1 && nums[left] == nums[left - 1]) continue;
                int third = -nums[first] - nums[left];
                for (int right = left + 1; right < ssize(nums); ++right) {
                    if (nums[right] != third) continue;
                    found.push_back({nums[first], nums[left], third});
                    break;
                }
            }
        }
        return found;
    }
};
