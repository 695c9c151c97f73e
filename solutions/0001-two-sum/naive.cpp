// Two Sum by trying every pair.
//
// Idea:   search for each number's partner among those before it.
// Cost:   O(n^2) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        for (int index = 0; index < ssize(nums); ++index) {
            int partner = target - nums[index];
            for (int earlier = 0; earlier < index; ++earlier) {
                if (nums[earlier] == partner) return {earlier, index};
            }
        }
        return {};
    }
};
