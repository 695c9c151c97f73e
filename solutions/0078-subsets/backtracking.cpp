// Subsets by choosing the next number, and taking it back.
//
// Idea:   the path so far is itself a subset. Extend it only to the right of
//         the last choice, and each subset is built exactly once.
// Cost:   O(n * 2^n) time. O(n) memory.
// Change: from naive.cpp, all calls share one path: choose, explore, undo.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        extend(nums, 0, path, found);
        return found;
    }

private:
    // Adds every subset that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        found.push_back(path);
        for (int index = start; index < ssize(nums); ++index) {
            path.push_back(nums[index]);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
