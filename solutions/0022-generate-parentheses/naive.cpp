// Generate Parentheses by writing every string and testing it.
//
// Idea:   a string is balanced if its depth never falls below zero, and ends at
//         zero.
// Cost:   O(n * 4^n) time. O(n) memory.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string path;
        extend(n, path, found);
        return found;
    }

private:
    // Adds every balanced string that starts with `path`.
    void extend(int n, string& path, vector<string>& found) {
        if (ssize(path) == 2 * n) {
            if (isBalanced(path)) found.push_back(path);
            return;
        }
        for (char sign : {'(', ')'}) {
            path.push_back(sign);
            extend(n, path, found);
            path.pop_back();
        }
    }

    bool isBalanced(const string& path) {
        int depth = 0;
        for (char sign : path) {
            depth += sign == '(' ? 1 : -1;
            if (depth < 0) return false;
        }
        return depth == 0;
    }
};
