// Bug:     it loops over the array, so a run is walked once for each copy of
//          its lowest number.
// Verdict: TLE.

#include <algorithm>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int first : nums) {
            if (present.contains(first - 1)) continue;
            int length = 1;
            while (present.contains(first + length)) ++length;
            longest = max(longest, length);
        }
        return longest;
    }
};
