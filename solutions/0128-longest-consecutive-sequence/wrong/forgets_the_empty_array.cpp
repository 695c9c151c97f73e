// Bug:     the best starts at 1, but the array may be empty.
// Verdict: WA.

#include <algorithm>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 1;
        for (int first : present) {
            if (present.contains(first - 1)) continue;
            int length = 1;
            while (present.contains(first + length)) ++length;
            longest = max(longest, length);
        }
        return longest;
    }
};
