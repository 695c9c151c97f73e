// Subsets by counting in binary.
//
// Idea:   bit i of a mask says whether nums[i] is in, so the numbers below 2^n
//         are the subsets.
// Cost:   O(n * 2^n) time. O(1) memory beside the answer.
// Change: from backtracking.cpp, a counter takes the place of the recursion.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found(1 << nums.size());
        for (int mask = 0; mask < ssize(found); ++mask) {
            for (int index = 0; index < ssize(nums); ++index) {
                if (mask >> index & 1) found[mask].push_back(nums[index]);
            }
        }
        return found;
    }
};
