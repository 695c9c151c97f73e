// Climbing Stairs by recursion on the last stride.
//
// Idea:   the last stride came from one stair below, or from two.
// Cost:   O(1.62^n) time, which is too slow. O(n) memory.

class Solution {
public:
    int climbStairs(int n) { return waysTo(n); }

private:
    int waysTo(int stair) {
        if (stair <= 1) return 1;
        return waysTo(stair - 1) + waysTo(stair - 2);
    }
};
