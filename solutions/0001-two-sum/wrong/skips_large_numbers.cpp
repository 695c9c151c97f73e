// Bug:     numbers above the target are skipped, but a partner may be negative.
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            if (nums[index] > target) continue;
            int partner = target - nums[index];
            if (indexOf.contains(partner)) return {indexOf[partner], index};
            indexOf[nums[index]] = index;
        }
        return {};
    }
};
