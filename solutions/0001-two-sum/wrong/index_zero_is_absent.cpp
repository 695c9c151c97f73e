// Bug:     a partner at index 0 reads as "not seen".
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            int partner = target - nums[index];
            if (indexOf[partner]) return {indexOf[partner], index};
            indexOf[nums[index]] = index;
        }
        return {};
    }
};
