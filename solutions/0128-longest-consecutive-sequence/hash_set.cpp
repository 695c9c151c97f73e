// Longest Consecutive Sequence by counting up from the start of each run.
//
// Idea:   a run starts at a number whose predecessor is absent. Counting only
//         from those visits each number once.
// Cost:   O(n) time on average. O(n) memory.
// Change: from naive.cpp, a number inside a run is skipped.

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
            if (present.contains(first - 1)) continue;
            int length = 1;
            while (present.contains(first + length)) ++length;
            longest = max(longest, length);
        }
        return longest;
    }
};
