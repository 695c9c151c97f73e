// Bug:     a guard against too large a k also turns away k = n.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        if (k >= n) return {};
        vector<vector<int>> found;
        vector<int> path;
        extend(n, k, 1, path, found);
        return found;
    }

private:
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
