// Bug:     -1 stands for "no value tried yet", so a real -1 is skipped.
// Verdict: WA.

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
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        found.push_back(path);
        int previous = -1;
        for (int index = start; index < ssize(nums); ++index) {
            if (nums[index] == previous) continue;
            previous = nums[index];
            path.push_back(nums[index]);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
