// Two Sum with a hash map.
//
// Idea:   keep the index of every earlier number, and look the partner up.
// Cost:   O(n) time on average. O(n) memory.
// Change: from sorting.cpp, a lookup finds the partner with no need for order.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            int partner = target - nums[index];
            if (indexOf.contains(partner)) return {indexOf[partner], index};
            indexOf[nums[index]] = index;
        }
        return {};
    }
};
