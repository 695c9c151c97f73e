// Bug:     the reach is extended from indices that are themselves out of reach.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int farthest = 0;
        for (int index = 0; index < ssize(nums) - 1; ++index) {
            farthest = max(farthest, index + nums[index]);
        }
        return farthest >= ssize(nums) - 1;
    }
};
