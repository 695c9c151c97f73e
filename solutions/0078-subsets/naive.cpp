// Subsets by taking or skipping each number.
//
// Idea:   a subset is one yes or no for each number, so branch both ways at
//         every index and record what reaches the end.
// Cost:   O(n * 2^n) time. O(n^2) memory, for a copy in each open call.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        extend(nums, 0, {}, found);
        return found;
    }

private:
    // Adds every subset that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int> path,
                vector<vector<int>>& found) {
        if (start == ssize(nums)) {
            found.push_back(path);
            return;
        }
        extend(nums, start + 1, path, found);
        path.push_back(nums[start]);
        extend(nums, start + 1, path, found);
    }
};
