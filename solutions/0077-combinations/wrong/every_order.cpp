// Bug:     any unused number may come next, so each hand is built k! times
//          before a set drops the repeats.
// Verdict: TLE.

#include <algorithm>
#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        set<vector<int>> found;
        vector<int> path;
        extend(n, k, path, found);
        return {found.begin(), found.end()};
    }

private:
    void extend(int n, int k, vector<int>& path, set<vector<int>>& found) {
        if (ssize(path) == k) {
            vector<int> hand = path;
            sort(hand.begin(), hand.end());
            found.insert(hand);
            return;
        }
        for (int number = 1; number <= n; ++number) {
            if (find(path.begin(), path.end(), number) != path.end()) continue;
            path.push_back(number);
            extend(n, k, path, found);
            path.pop_back();
        }
    }
};
