// Bug:     the path is a string of digits, so 10 becomes a 1 and a 0.
// Verdict: WA, from n = 10 on.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        extend(n, k, 1, "");
        return found;
    }

private:
    vector<vector<int>> found;

    void extend(int n, int missing, int start, const string& path) {
        if (missing == 0) {
            found.emplace_back();
            for (char digit : path) found.back().push_back(digit - '0');
            return;
        }
        for (int number = start; number <= n; ++number) {
            extend(n, missing - 1, number + 1, path + to_string(number));
        }
    }
};
