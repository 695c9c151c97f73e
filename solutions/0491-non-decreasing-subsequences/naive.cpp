// Non-decreasing Subsequences by collecting into a set.
//
// Idea:   extend the path by any later number that is no smaller than its last.
//         Equal results from different positions meet in the set.
// Cost:   O(n^2 * 2^n) time. O(n * 2^n) memory, for the set.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> findSubsequences(vector<int>& nums) {
        set<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return {found.begin(), found.end()};
    }

private:
    // Adds every answer that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                set<vector<int>>& found) {
        if (path.size() >= 2) found.insert(path);
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (!path.empty() && number < path.back()) continue;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
