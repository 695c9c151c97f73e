// Bug:     it returns positions in the sorted array, not in the given one.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        int left = 0;
        int right = ssize(nums) - 1;
        while (nums[left] + nums[right] != target) {
            if (nums[left] + nums[right] < target) {
                ++left;
            } else {
                --right;
            }
        }
        return {left, right};
    }
};
