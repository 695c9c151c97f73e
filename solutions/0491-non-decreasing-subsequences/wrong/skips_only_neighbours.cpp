// Bug:     repeats are skipped as in Subsets II, but unsorted repeats need not
//          be neighbours.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> findSubsequences(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() >= 2) found.push_back(path);
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (!path.empty() && number < path.back()) continue;
            if (index > start && number == nums[index - 1]) continue;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
