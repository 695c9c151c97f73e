// 3Sum by closing in from both ends.
//
// Idea:   with the first number fixed, a sum below zero rules out the left end,
//         and one above zero the right.
// Cost:   O(n^2) time. O(log n) memory for the sort.
// Change: from hash_map.cpp, the third number only ever falls, so a pointer can
//         follow it.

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
            int left = first + 1;
            int right = ssize(nums) - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    ++left;
                } else if (sum > 0) {
                    --right;
                } else {
                    int second = nums[left];
                    found.push_back({nums[first], second, nums[right]});
                    while (left < right && nums[left] == second) ++left;
                }
            }
        }
        return found;
    }
};
