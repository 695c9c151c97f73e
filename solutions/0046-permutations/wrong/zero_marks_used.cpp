// Bug:     a used number is overwritten with 0, so a real 0 is never placed.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, path, found);
        return found;
    }

private:
    void extend(vector<int>& nums, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (int index = 0; index < ssize(nums); ++index) {
            if (nums[index] == 0) continue;
            path.push_back(nums[index]);
            nums[index] = 0;
            extend(nums, path, found);
            nums[index] = path.back();
            path.pop_back();
        }
    }
};
