// Bug:     it jumps to the largest number in reach, though a smaller one
//          further on may lead further.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int last = ssize(nums) - 1;
        int jumps = 0;
        for (int index = 0; index < last; ++jumps) {
            int reach = index + nums[index];
            if (reach >= last) return jumps + 1;
            int best = index + 1;
            for (int next = best; next <= reach; ++next) {
                if (nums[next] >= nums[best]) best = next;
            }
            index = best;
        }
        return jumps;
    }
};
