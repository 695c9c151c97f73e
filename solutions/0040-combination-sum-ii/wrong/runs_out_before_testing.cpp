// Bug:     it gives up when no card is left before it tests the sum, so no hand
//          has the last card.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> path;
        extend(candidates, 0, target, path, found);
        return found;
    }

private:
    void extend(const vector<int>& candidates, int start, int remaining,
                vector<int>& path, vector<vector<int>>& found) {
        if (start == ssize(candidates)) return;
        if (remaining == 0) {
            found.push_back(path);
            return;
        }
        for (int index = start; index < ssize(candidates); ++index) {
            int card = candidates[index];
            if (card > remaining) break;
            if (index > start && card == candidates[index - 1]) continue;
            path.push_back(card);
            extend(candidates, index + 1, remaining - card, path, found);
            path.pop_back();
        }
    }
};
