// House Robber with two variables.
//
// Idea:   a result is needed only by the next two houses.
// Cost:   O(n) time. O(1) memory.
// Change: from table.cpp, only the last two entries are kept.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int twoBack = 0;
        int oneBack = 0;
        for (int cash : nums) {
            int skip = oneBack;
            int take = twoBack + cash;
            twoBack = oneBack;
            oneBack = max(skip, take);
        }
        return oneBack;
    }
};
