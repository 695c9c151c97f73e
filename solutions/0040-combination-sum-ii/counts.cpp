// Combination Sum II by counting the cards of each value.
//
// Idea:   equal cards cannot be told apart, so choose a value that is still in
//         supply and no smaller than the last.
// Cost:   O(target) time for each different hand within the target, after O(n)
//         to count. O(target) memory.
// Change: from backtracking.cpp, counts take the place of sorting and skipping.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        vector<int> supply(target + 1);
        for (int card : candidates) {
            if (card <= target) ++supply[card];
        }
        vector<vector<int>> found;
        vector<int> path;
        extend(supply, 1, target, path, found);
        return found;
    }

private:
    // Adds every way to finish `path` with cards of at least `start`.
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
