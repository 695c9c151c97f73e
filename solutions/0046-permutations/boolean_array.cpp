// Permutations with a flag for each position.
//
// Idea:   remember which positions of nums are in the path.
// Cost:   O(n * n!) time. O(n) memory.
// Change: from naive.cpp, a flag answers at once what the search did.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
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
            used[index] = true;
            path.push_back(nums[index]);
            extend(nums, used, path, found);
            path.pop_back();
            used[index] = false;
        }
    }
};
