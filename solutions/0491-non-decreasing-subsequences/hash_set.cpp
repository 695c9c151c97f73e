// Non-decreasing Subsequences by trying each next value once.
//
// Idea:   whatever can follow a later copy of a value can follow the first copy
//         too, so a call needs only the first.
// Cost:   O(n * 2^n) time. O(n^2) memory at most, for the open calls' sets.
// Change: from naive.cpp, repeats are pruned among siblings and never built.

#include <unordered_set>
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
    // Adds every answer that is `path` and some of the numbers from `start` on.
    void extend(const vector<int>& nums, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (path.size() >= 2) found.push_back(path);
        unordered_set<int> tried;
        for (int index = start; index < ssize(nums); ++index) {
            int number = nums[index];
            if (!path.empty() && number < path.back()) continue;
            if (!tried.insert(number).second) continue;
            path.push_back(number);
            extend(nums, index + 1, path, found);
            path.pop_back();
        }
    }
};
