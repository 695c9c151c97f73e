// Jump Game II by ranges.
//
// Idea:   the indices that need k jumps form a range, and the furthest place
//         that they reach ends the next one.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the places where the count goes up are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0;
        int rangeEnd = 0;
        int reach = 0;
        for (int index = 0; index < ssize(nums) - 1; ++index) {
            reach = max(reach, index + nums[index]);
            if (index == rangeEnd) {
                ++jumps;
                rangeEnd = reach;
            }
        }
        return jumps;
    }
};
