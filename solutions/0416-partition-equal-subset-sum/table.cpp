// Partition Equal Subset Sum with a flag for each sum.
//
// Idea:   a number adds itself to every sum made so far. Going downwards reads
//         only the sums that were made without it.
// Cost:   O(n * h) time, where h is half the total. O(h) memory.
// Change: from memo.cpp, all sums advance together, so the index needs no
//         dimension.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        vector<char> canMake(half + 1);
        canMake[0] = true;
        for (int number : nums) {
            for (int sum = half; sum >= number; --sum) {
                if (canMake[sum - number]) canMake[sum] = true;
            }
        }
        return canMake[half];
    }
};
