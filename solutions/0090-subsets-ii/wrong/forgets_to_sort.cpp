// Bug:     it skips a number that equals its neighbour, but never sorts, so
//          repeats that lie apart are missed.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return found;
    }

private:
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
