// Combination Sum by never going back to an earlier candidate.
//
// Idea:   the next number is the last one again, or one to its right, so each
//         way is built in one order.
// Cost:   O(c^d) paths at most for c candidates, where d = target / the
//         smallest. O(d) memory.
// Change: from naive.cpp, a start index rules out the other orders.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> found;
        vector<int> path;
        extend(candidates, 0, target, path, found);
        return found;
    }

private:
    // Adds every way to finish `path` with numbers that add up to `remaining`.
    void extend(const vector<int>& candidates, int start, int remaining,
                vector<int>& path, vector<vector<int>>& found) {
        if (remaining == 0) {
            found.push_back(path);
            return;
        }
        for (int index = start; index < ssize(candidates); ++index) {
            if (candidates[index] > remaining) continue;
            path.push_back(candidates[index]);
            extend(candidates, index, remaining - candidates[index], path,
                   found);
            path.pop_back();
        }
    }
};
