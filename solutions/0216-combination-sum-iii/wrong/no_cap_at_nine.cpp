// Bug:     a digit is bounded only by what remains, so it may be 10 or more.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        vector<vector<int>> found;
        vector<int> path;
        extend(k, n, 1, path, found);
        return found;
    }

private:
    void extend(int k, int remaining, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (ssize(path) == k) {
            if (remaining == 0) found.push_back(path);
            return;
        }
        for (int digit = start; digit <= remaining; ++digit) {
            path.push_back(digit);
            extend(k, remaining - digit, digit + 1, path, found);
            path.pop_back();
        }
    }
};
