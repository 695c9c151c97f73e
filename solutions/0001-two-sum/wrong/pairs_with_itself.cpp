// Bug:     a number is added before the lookup, so half the target finds
//          itself.
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            indexOf.emplace(nums[index], index);
            int partner = target - nums[index];
            if (indexOf.contains(partner)) return {indexOf[partner], index};
        }
        return {};
    }
};
