// Combination Sum II by trying each value once as the next card.
//
// Idea:   after the same path, a later copy of a value reaches only hands that
//         the first copy has reached.
// Cost:   O(n) time for each different hand within the target, of which there
//         are at most 2^n. O(target) memory.
// Change: from naive.cpp, a repeat is skipped before it is built.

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
    // Adds every way to finish `path` with cards from `start` on.
    void extend(const vector<int>& candidates, int start, int remaining,
                vector<int>& path, vector<vector<int>>& found) {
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
