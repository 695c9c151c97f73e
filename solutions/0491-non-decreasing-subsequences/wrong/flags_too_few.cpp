// Bug:     -100 to 100 are 201 values, and there are 200 flags.
// Verdict: RE, when 100 occurs.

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
        bool tried[200] = {};
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (!path.empty() && number < path.back()) continue;
            if (tried[number + 100]) continue;
            tried[number + 100] = true;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
