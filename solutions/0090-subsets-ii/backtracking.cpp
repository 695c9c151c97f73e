// Subsets II by trying each value once as the next choice.
//
// Idea:   after the same path, a later copy of a value reaches only subsets
//         that the first copy has reached.
// Cost:   O(n * 2^n) time. O(n) memory.
// Change: from naive.cpp, a repeat is skipped before it is built.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return found;
    }

private:
    // Adds every subset that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        found.push_back(path);
        for (int index = start; index < ssize(nums); ++index) {
            if (index > start && nums[index] == nums[index - 1]) continue;
            path.push_back(nums[index]);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
