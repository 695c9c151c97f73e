// Generate Parentheses by never making a hopeless choice.
//
// Idea:   open while pairs remain, and close while something is open. Every
//         such beginning can be finished.
// Cost:   O(4^n / sqrt(n)) time, the size of the answer. O(n) memory.
// Change: from naive.cpp, two counts prune each choice, so no test is left for
//         the end.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string path;
        extend(n, 0, 0, path, found);
        return found;
    }

private:
    // Adds every balanced string that starts with `path`.
    void extend(int n, int opened, int closed, string& path,
                vector<string>& found) {
        if (ssize(path) == 2 * n) {
            found.push_back(path);
            return;
        }
        if (opened < n) {
            path.push_back('(');
            extend(n, opened + 1, closed, path, found);
            path.pop_back();
        }
        if (closed < opened) {
            path.push_back(')');
            extend(n, opened, closed + 1, path, found);
            path.pop_back();
        }
    }
};
