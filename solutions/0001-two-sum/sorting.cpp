// Two Sum by closing in from both ends of the sorted order.
//
// Idea:   a sum that is too low rules out the smallest number, and one that is
//         too high the largest. Sort positions, since those are the answer.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, each comparison rules out a number, not a pair.

#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        vector<int> order(nums.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int one, int other) { return nums[one] < nums[other]; });
        int left = 0;
        int right = ssize(nums) - 1;
        while (left < right) {
            int sum = nums[order[left]] + nums[order[right]];
            if (sum == target) return {order[left], order[right]};
            if (sum < target) {
                ++left;
            } else {
                --right;
            }
        }
        return {};
    }
};
