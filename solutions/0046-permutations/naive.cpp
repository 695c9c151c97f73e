// Permutations by searching the path for each number.
//
// Idea:   the next place takes any number that the path does not hold yet.
// Cost:   O(n^2 * n!) time. O(n) memory.

#include <algorithm>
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
    // Adds every line-up that begins with `path`.
    void extend(const vector<int>& nums, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (int index = 0; index < ssize(nums); ++index) {
            if (count(path.begin(), path.end(), nums[index]) > 0) continue;
            path.push_back(nums[index]);
            extend(nums, path, found);
            path.pop_back();
        }
    }
};
