// Combination Sum II by trying every set of cards, and dropping the repeats.
//
// Idea:   in sorted cards, equal hands are equal vectors, so a set keeps one of
//         each.
// Cost:   O(2^n) paths, even when all cards are equal. The set holds every
//         hand.

#include <algorithm>
#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        set<vector<int>> found;
        vector<int> path;
        extend(candidates, 0, target, path, found);
        return {found.begin(), found.end()};
    }

private:
    // Adds every way to finish `path` with cards from `start` on.
    void extend(const vector<int>& candidates, int start, int remaining,
                vector<int>& path, set<vector<int>>& found) {
        if (remaining == 0) {
            found.insert(path);
            return;
        }
        for (int index = start; index < ssize(candidates); ++index) {
            int card = candidates[index];
            if (card > remaining) break;
            path.push_back(card);
            extend(candidates, index + 1, remaining - card, path, found);
            path.pop_back();
        }
    }
};
