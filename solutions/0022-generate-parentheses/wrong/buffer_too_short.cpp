// Bug:     the buffer holds 16 parentheses, but not the zero that ends them.
// Verdict: RE, at n = 8.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        char path[16];
        extend(n, 0, 0, path);
        return found;
    }

private:
    vector<string> found;

    void extend(int n, int opened, int closed, char* path) {
        if (closed == n) {
            path[2 * n] = '\0';
            found.emplace_back(path);
            return;
        }
        if (opened < n) {
            path[opened + closed] = '(';
            extend(n, opened + 1, closed, path);
        }
        if (closed < opened) {
            path[opened + closed] = ')';
            extend(n, opened, closed + 1, path);
        }
    }
};
