// Bug:     it skips a card that equals its neighbour, but never sorts, so
//          repeats that lie apart are missed.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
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
            int card = candidates[index];
            if (card > remaining) continue;
            if (index > start && card == candidates[index - 1]) continue;
            path.push_back(card);
            extend(candidates, index + 1, remaining - card, path, found);
            path.pop_back();
        }
    }
};
