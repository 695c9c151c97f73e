// Combinations by building every subset.
//
// Idea:   bit i - 1 of a mask says whether the card i is in. Keep the subsets
//         of size k.
// Cost:   O(n * 2^n) time. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> found;
        for (int mask = 0; mask < 1 << n; ++mask) {
            vector<int> path;
            for (int number = 1; number <= n; ++number) {
                if (mask >> (number - 1) & 1) path.push_back(number);
            }
            if (ssize(path) == k) found.push_back(path);
        }
        return found;
    }
};
