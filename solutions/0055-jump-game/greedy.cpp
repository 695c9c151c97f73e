// Jump Game by the farthest reach.
//
// Idea:   a jump may be cut short, so all indices up to the farthest one
//         reached can be reached too.
// Cost:   O(n) time. O(1) memory.
// Change: from memo.cpp, one number stands for all the indices reached.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int farthest = 0;
        for (int index = 0; index < ssize(nums); ++index) {
            if (index > farthest) return false;
            farthest = max(farthest, index + nums[index]);
        }
        return true;
    }
};
