// Combination Sum by building every order.
//
// Idea:   let any candidate come next. Of all the orders of one way, exactly
//         one is sorted, so record that one.
// Cost:   O(c^d) paths for c candidates, where d = target / the smallest. O(d)
//         memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> found;
        vector<int> path;
        extend(candidates, target, path, found);
        return found;
    }

private:
    // Adds every way to finish `path` with numbers that add up to `remaining`.
    void extend(const vector<int>& candidates, int remaining, vector<int>& path,
                vector<vector<int>>& found) {
        if (remaining == 0) {
            if (is_sorted(path.begin(), path.end())) found.push_back(path);
            return;
        }
        for (int index = 0; index < ssize(candidates); ++index) {
            if (candidates[index] > remaining) continue;
            path.push_back(candidates[index]);
            extend(candidates, remaining - candidates[index], path, found);
            path.pop_back();
        }
    }
};
