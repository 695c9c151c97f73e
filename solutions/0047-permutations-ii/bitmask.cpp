// Permutations II with the flags in an integer.
//
// Idea:   bit i of `used` says whether nums[i] is in the path.
// Cost:   O(n * n!) time. O(n) memory.
// Change: from boolean_array.cpp, the flags go by value, and need no undo.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return found;
    }

private:
    // Adds every line-up that begins with `path`.
    void extend(const vector<int>& nums, int used, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (int index = 0; index < ssize(nums); ++index) {
            if (used >> index & 1) continue;
            bool isRepeat = index > 0 && nums[index] == nums[index - 1];
            if (isRepeat && !(used >> (index - 1) & 1)) continue;
            path.push_back(nums[index]);
            extend(nums, used | 1 << index, path, found);
            path.pop_back();
        }
    }
};
