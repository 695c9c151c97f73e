// Missing Number by searching for each candidate.
//
// Idea:   the answer is the first number that a search does not find.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = 0;
        while (ranges::find(nums, missing) != nums.end()) ++missing;
        return missing;
    }
};
