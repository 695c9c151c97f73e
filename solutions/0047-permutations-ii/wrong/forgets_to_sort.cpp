// Bug:     it compares each number with its neighbour, but never sorts, so
//          repeats that lie apart are missed.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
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
        for (int index = 0; index < ssize(nums); ++index) {
            if (used[index]) continue;
            bool isRepeat = index > 0 && nums[index] == nums[index - 1];
            if (isRepeat && !used[index - 1]) continue;
            used[index] = true;
            path.push_back(nums[index]);
            extend(nums, used, path, found);
            path.pop_back();
            used[index] = false;
        }
    }
};
