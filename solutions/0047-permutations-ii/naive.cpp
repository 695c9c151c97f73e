// Permutations II by building every order, and dropping the repeats.
//
// Idea:   treat all positions as different, and let a set keep one of each
//         line-up.
// Cost:   O(n * n! * log(n!)) time. O(n * n!) memory for the set.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        set<vector<int>> found;
        vector<int> path;
        vector<bool> used(nums.size());
        extend(nums, used, path, found);
        return {found.begin(), found.end()};
    }

private:
    // Adds every line-up that begins with `path`.
    void extend(const vector<int>& nums, vector<bool>& used, vector<int>& path,
                set<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.insert(path);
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
