// Partition Equal Subset Sum with a bit for each sum.
//
// Idea:   adding a number to every sum shifts all the flags by that number.
// Cost:   O(n) shifts of a fixed 10,001 bits. O(1) memory, for those bits.
// Change: from table.cpp, one shift takes the place of the inner loop.

#include <bitset>
#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        bitset<10'001> canMake;  // half the total is at most 10,000
        canMake[0] = true;
        for (int number : nums) canMake |= canMake << number;
        return canMake[half];
    }
};
