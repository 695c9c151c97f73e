// Bug:     the memo has one value for "not known" and "dead end", so dead ends
//          are explored again and again.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        vector<int> fewest(nums.size(), kNone);
        return fewestFrom(nums, 0, fewest);
    }

private:
    static constexpr int kNone = 1000000;

    int fewestFrom(const vector<int>& nums, int index, vector<int>& fewest) {
        int last = ssize(nums) - 1;
        if (index == last) return 0;
        if (fewest[index] != kNone) return fewest[index];
        int reach = min(last, index + nums[index]);
        for (int next = index + 1; next <= reach; ++next) {
            fewest[index] =
                min(fewest[index], 1 + fewestFrom(nums, next, fewest));
        }
        return fewest[index];
    }
};
