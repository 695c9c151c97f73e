// Bug:     each number, largest first, goes to the lighter pile. That comes
//          close, but need not come out even.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        sort(nums.rbegin(), nums.rend());
        int left = 0;
        int right = 0;
        for (int number : nums) (left < right ? left : right) += number;
        return left == right;
    }
};
