// Non-decreasing Subsequences with a flag for each value.
//
// Idea:   there are only 201 values, so an array can say which were tried.
// Cost:   O(n * 2^n) time. O(n) memory: one array for each open call.
// Change: from hash_set.cpp, flags on the stack take the place of the set.

#include <array>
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
    static constexpr int kLowest = -100;
    static constexpr int kValues = 201;

    // Adds every answer that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() >= 2) found.push_back(path);
        array<bool, kValues> tried{};
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (!path.empty() && number < path.back()) continue;
            if (tried[number - kLowest]) continue;
            tried[number - kLowest] = true;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
