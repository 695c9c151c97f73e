// Combination Sum III by carrying what remains of the sum.
//
// Idea:   digits rise, so once one overshoots, all the later ones do.
// Cost:   O(1) time and memory: there are at most 512 paths of 9 digits.
// Change: from naive.cpp, the sum is kept on the way down, and prunes.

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
    // Adds every answer that is `path` and some of the digits from `start` on.
    void extend(int k, int remaining, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (ssize(path) == k) {
            if (remaining == 0) found.push_back(path);
            return;
        }
        for (int digit = start; digit <= 9 && digit <= remaining; ++digit) {
            path.push_back(digit);
            extend(k, remaining - digit, digit + 1, path, found);
            path.pop_back();
        }
    }
};
