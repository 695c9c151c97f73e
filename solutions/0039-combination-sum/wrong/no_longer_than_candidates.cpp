// Bug:     a path stops when it is as long as the list of candidates, as if
//          each could be used once.
// Verdict: WA.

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
    void extend(const vector<int>& candidates, int start, int remaining,
                vector<int>& path, vector<vector<int>>& found) {
        if (remaining == 0) {
            found.push_back(path);
            return;
        }
        if (path.size() == candidates.size()) return;
        for (int index = start; index < ssize(candidates); ++index) {
            if (candidates[index] > remaining) continue;
            path.push_back(candidates[index]);
            extend(candidates, index, remaining - candidates[index], path,
                   found);
            path.pop_back();
        }
    }
};
