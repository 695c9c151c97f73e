// Valid Parenthesis String with a memo.
//
// Idea:   the rest of the string depends only on the position and on how many
//         brackets are open.
// Cost:   O(n^2) time. O(n^2) memory.
// Change: from naive.cpp, no state is explored twice. A success ends the
//         search, so one that is met again has failed.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        vector<vector<char>> isTried(s.size(), vector<char>(s.size()));
        return canFinish(s, 0, 0, isTried);
    }

private:
    bool canFinish(const string& s, int index, int open,
                   vector<vector<char>>& isTried) {
        if (open < 0) return false;
        if (index == ssize(s)) return open == 0;
        if (isTried[index][open]) return false;
        isTried[index][open] = true;
        return (s[index] != ')' &&
                canFinish(s, index + 1, open + 1, isTried)) ||
               (s[index] != '(' &&
                canFinish(s, index + 1, open - 1, isTried)) ||
               (s[index] == '*' && canFinish(s, index + 1, open, isTried));
    }
};
