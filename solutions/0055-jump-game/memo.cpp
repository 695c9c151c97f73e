// Jump Game by trying each index once.
//
// Idea:   an index that failed once fails by whatever route it is reached.
// Cost:   O(n^2) time. O(n) memory.
// Change: from naive.cpp, dead ends are remembered.

#include <vector>

using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        vector<bool> isDeadEnd(nums.size());
        return reachesEnd(nums, 0, isDeadEnd);
    }

private:
    bool reachesEnd(const vector<int>& nums, int index,
                    vector<bool>& isDeadEnd) {
        if (isDeadEnd[index]) return false;
        const int farthest = index + nums[index];
        if (farthest >= ssize(nums) - 1) return true;
        for (int next = index + 1; next <= farthest; ++next) {
            if (reachesEnd(nums, next, isDeadEnd)) return true;
        }
        isDeadEnd[index] = true;
        return false;
    }
};
