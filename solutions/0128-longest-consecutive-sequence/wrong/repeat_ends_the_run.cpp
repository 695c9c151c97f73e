// Bug:     a repeated number is taken for a gap.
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
            bool continues = index > 0 && nums[index] == nums[index - 1] + 1;
            length = continues ? length + 1 : 1;
            longest = max(longest, length);
        }
        return longest;
    }
};
