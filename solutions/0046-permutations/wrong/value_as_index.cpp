// Bug:     the flags are indexed by value, and a value may be negative.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        vector<int> used(11);
        extend(nums, used, path, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, vector<int>& used, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (int index = 0; index < ssize(nums); ++index) {
            if (used[nums[index]]) continue;
            used[nums[index]] = true;
            path.push_back(nums[index]);
            extend(nums, used, path, found);
            path.pop_back();
            used[nums[index]] = false;
        }
    }
};
