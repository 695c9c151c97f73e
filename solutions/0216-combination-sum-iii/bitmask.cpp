// Combination Sum III by counting in binary.
//
// Idea:   bit d - 1 of a mask says whether the digit d is in, so the numbers
//         below 512 are the sets.
// Cost:   O(1) time and memory: 512 masks of 9 bits.
// Change: from backtracking.cpp, a counter takes the place of the recursion.

#include <bit>
#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        vector<vector<int>> found;
        for (unsigned mask = 0; mask < 1U << 9; ++mask) {
            if (popcount(mask) != k) continue;
            vector<int> digits;
            for (int digit = 1; digit <= 9; ++digit) {
                if (mask >> (digit - 1) & 1) digits.push_back(digit);
            }
            int sum = accumulate(digits.begin(), digits.end(), 0);
            if (sum == n) found.push_back(digits);
        }
        return found;
    }
};
