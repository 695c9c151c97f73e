// Bug:     an empty path counts as ending in 0, so no answer starts with a
//          negative number.
// Verdict: WA.

#include <unordered_set>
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
        unordered_set<int> tried;
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (number < (path.empty() ? 0 : path.back())) continue;
            if (!tried.insert(number).second) continue;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
