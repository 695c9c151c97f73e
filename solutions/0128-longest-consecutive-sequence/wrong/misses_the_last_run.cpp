// Bug:     a run is recorded only when a gap follows it.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int longest = 0;
        int length = 0;
        for (int index = 0; index < ssize(nums); ++index) {
            if (index > 0 && nums[index] == nums[index - 1]) continue;
            bool continues = index > 0 && nums[index] == nums[index - 1] + 1;
            if (!continues) longest = max(longest, length);
            length = continues ? length + 1 : 1;
        }
        return longest;
    }
};
