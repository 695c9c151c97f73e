// Longest Consecutive Sequence by counting up from every number.
//
// Idea:   a hash set says whether the next number of a run is present.
// Cost:   O(n^2) time, when all numbers are in one run. O(n) memory.

#include <algorithm>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int first : present) {
            int length = 1;
            while (present.contains(first + length)) ++length;
            longest = max(longest, length);
        }
        return longest;
    }
};
