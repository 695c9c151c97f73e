// Permutations II by using equal numbers from left to right.
//
// Idea:   after sorting, a number must wait until its equal neighbour on the
//         left is in the path.
// Cost:   O(n * n!) time. O(n) memory.
// Change: from naive.cpp, a repeat is skipped before it is built.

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
    // Adds every line-up that begins with `path`.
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
