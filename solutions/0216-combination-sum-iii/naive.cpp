// Combination Sum III by adding up every set of k digits.
//
// Idea:   build each set in rising order, and test its sum when it is full.
// Cost:   O(1) time and memory: there are at most 512 paths of 9 digits.

#include <numeric>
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
    void extend(int k, int n, int start, vector<int>& path,
                vector<vector<int>>& found) {
        if (ssize(path) == k) {
            int sum = accumulate(path.begin(), path.end(), 0);
            if (sum == n) found.push_back(path);
            return;
        }
        for (int digit = start; digit <= 9; ++digit) {
            path.push_back(digit);
            extend(k, n, digit + 1, path, found);
            path.pop_back();
        }
    }
};
