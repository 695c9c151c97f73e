// Bug:     it sorts once and skips equal neighbours, but its swaps move equal
//          numbers apart.
// Verdict: WA.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        extend(nums, 0, found);
        return found;
    }

private:
    void extend(vector<int>& nums, int placed, vector<vector<int>>& found) {
        if (placed == ssize(nums)) found.push_back(nums);
        for (int index = placed; index < ssize(nums); ++index) {
            if (index > placed && nums[index] == nums[index - 1]) continue;
            swap(nums[placed], nums[index]);
            extend(nums, placed + 1, found);
            swap(nums[placed], nums[index]);
        }
    }
};
