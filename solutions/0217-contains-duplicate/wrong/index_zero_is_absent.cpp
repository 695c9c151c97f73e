// Bug:     the map holds indices, and index 0 reads as "not seen".
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            if (indexOf[nums[index]]) return true;
            indexOf[nums[index]] = index;
        }
        return false;
    }
};
