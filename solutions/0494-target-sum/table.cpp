// Target Sum with a count for each running sum.
//
// Idea:   ways[total + sum] counts the signs so far that make `sum`. A number
//         moves each count both up and down.
// Cost:   O(n * t) time for a total of t. O(t) memory.
// Change: from naive.cpp, choices with the same running sum go on together.

#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total) return 0;
        vector<int> ways(2 * total + 1);
        ways[total] = 1;
        for (int number : nums) {
            vector<int> next(ways.size());
            for (int at = number; at + number < ssize(ways); ++at) {
                next[at + number] += ways[at];
                next[at - number] += ways[at];
            }
            ways = std::move(next);
        }
        return ways[total + target];
    }
};
