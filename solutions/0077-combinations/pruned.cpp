// Combinations by choosing only what can be finished.
//
// Idea:   the next number must leave room above it for the rest of the hand.
// Cost:   O(k * C(n, k)) time. O(k) memory.
// Change: from backtracking.cpp, the loop ends when too few numbers remain.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> found;
        vector<int> path;
        extend(n, k, 1, path, found);
        return found;
    }

private:
    // Adds every hand that is `path` and some of the numbers from `start` on.
    void extend(int n, int k, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (ssize(path) == k) {
            found.push_back(path);
            return;
        }
        int missing = k - ssize(path);
        for (int number = start; number <= n - missing + 1; ++number) {
            path.push_back(number);
            extend(n, k, number + 1, path, found);
            path.pop_back();
        }
    }
};
