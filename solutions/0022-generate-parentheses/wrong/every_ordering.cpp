// Bug:     equal parentheses are permuted as if they differed, and a set hides
//          the repeats. Each answer is built n! * n! times.
// Verdict: TLE.

#include <set>
#include <string>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        string path = string(n, '(') + string(n, ')');
        permute(path, 0, 0);
        return {found.begin(), found.end()};
    }

private:
    set<string> found;

    void permute(string& path, int start, int depth) {
        if (depth < 0) return;
        if (start == ssize(path)) found.insert(path);
        for (int index = start; index < ssize(path); ++index) {
            swap(path[start], path[index]);
            permute(path, start + 1, depth + (path[start] == '(' ? 1 : -1));
            swap(path[start], path[index]);
        }
    }
};
