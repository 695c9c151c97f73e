// Bug:     it wants a way on from every index, even from the last.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int farthest = 0;
        for (int index = 0; index < ssize(nums); ++index) {
            farthest = max(farthest, index + nums[index]);
            if (farthest == index) return false;
        }
        return true;
    }
};
