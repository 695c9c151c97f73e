// Bug:     -1 stands for "no value tried yet", so a real -1 is skipped.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> path;
        vector<bool> used(nums.size());
        extend(nums, used, path, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, vector<bool>& used, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        int previous = -1;
        for (int index = 0; index < ssize(nums); ++index) {
            if (used[index]) continue;
            if (nums[index] == previous) continue;
            previous = nums[index];
            used[index] = true;
            path.push_back(nums[index]);
            extend(nums, used, path, found);
            path.pop_back();
            used[index] = false;
        }
    }
};
