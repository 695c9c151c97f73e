// Jump Game by trying every route.
//
// Idea:   the end can be reached from here if it can from any landing.
// Cost:   O(2^n) time. O(n) memory, for the calls.

#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) { return reachesEnd(nums, 0); }

private:
    bool reachesEnd(const vector<int>& nums, int index) {
        const int farthest = index + nums[index];
        if (farthest >= ssize(nums) - 1) return true;
        for (int next = index + 1; next <= farthest; ++next) {
            if (reachesEnd(nums, next)) return true;
        }
        return false;
    }
};
