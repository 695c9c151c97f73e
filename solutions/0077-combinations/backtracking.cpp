// Combinations by stopping at k numbers.
//
// Idea:   build each hand in rising order. A path with k numbers is a hand, and
//         no longer path is.
// Cost:   O(2^n + k * C(n, k)) time at worst. O(k) memory.
// Change: from naive.cpp, subsets share their beginnings, and none outgrows k.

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
        for (int number = start; number <= n; ++number) {
            path.push_back(number);
            extend(n, k, number + 1, path, found);
            path.pop_back();
        }
    }
};
