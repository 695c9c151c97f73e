// Bug:     the loop ends at the first candidate that overshoots, but they are
//          not sorted.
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
        for (int index = start; index < ssize(candidates); ++index) {
            if (candidates[index] > remaining) break;
            path.push_back(candidates[index]);
            extend(candidates, index, remaining - candidates[index], path,
                   found);
            path.pop_back();
        }
    }
};
