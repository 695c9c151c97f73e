// Combination Sum over sorted candidates.
//
// Idea:   in rising order, once a candidate overshoots, all later ones do.
// Cost:   O(c^d) paths at most for c candidates, where d = target / the
//         smallest. O(d) memory.
// Change: from backtracking.cpp, sorting turns `continue` into `break`.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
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
            if (candidates[index] > remaining) break;
            path.push_back(candidates[index]);
            extend(candidates, index, remaining - candidates[index], path,
                   found);
            path.pop_back();
        }
    }
};
