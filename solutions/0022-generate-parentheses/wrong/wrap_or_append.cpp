// Bug:     the new pair goes only before, after or around a shorter answer,
//          which never makes (())(()).
// Verdict: WA, from n = 4 on.

#include <set>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        if (n == 1) return {"()"};
        set<string> found;
        for (const string& shorter : generateParenthesis(n - 1)) {
            found.insert("()" + shorter);
            found.insert(shorter + "()");
            found.insert("(" + shorter + ")");
        }
        return {found.begin(), found.end()};
    }
};
