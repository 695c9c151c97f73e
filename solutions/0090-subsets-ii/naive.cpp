// Subsets II by building every subset, and dropping the repeats.
//
// Idea:   in sorted numbers, equal subsets are equal vectors, so a set keeps
//         one of each.
// Cost:   O(n^2 * 2^n) time. O(n * 2^n) memory for the set.

#include <algorithm>
#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        set<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return {found.begin(), found.end()};
    }

private:
    // Adds every subset that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                set<vector<int>>& found) {
        found.insert(path);
        for (int index = start; index < ssize(nums); ++index) {
            path.push_back(nums[index]);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
