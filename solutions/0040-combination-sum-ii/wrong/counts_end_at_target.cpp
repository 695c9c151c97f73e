// Bug:     the counts end at the target, and a card may be larger.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        vector<int> supply(target + 1);
        for (int card : candidates) {
            ++supply[card];
        }
        vector<vector<int>> found;
        vector<int> path;
        extend(supply, 1, target, path, found);
        return found;
    }

private:
    void extend(vector<int>& supply, int start, int remaining,
                vector<int>& path, vector<vector<int>>& found) {
        if (remaining == 0) {
            found.push_back(path);
            return;
        }
        for (int card = start; card <= remaining; ++card) {
            if (supply[card] == 0) continue;
            --supply[card];
            path.push_back(card);
            extend(supply, card, remaining - card, path, found);
            path.pop_back();
            ++supply[card];
        }
    }
};
