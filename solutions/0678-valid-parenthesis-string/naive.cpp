// Valid Parenthesis String by trying every meaning.
//
// Idea:   count the open brackets, and branch three ways at each star.
// Cost:   O(3^n) time. O(n) memory, for the calls.

#include <string>

using namespace std;

class Solution {
public:
    bool checkValidString(string s) { return canFinish(s, 0, 0); }

private:
    bool canFinish(const string& s, int index, int open) {
        if (open < 0) return false;
        if (index == ssize(s)) return open == 0;
        return (s[index] != ')' && canFinish(s, index + 1, open + 1)) ||
               (s[index] != '(' && canFinish(s, index + 1, open - 1)) ||
               (s[index] == '*' && canFinish(s, index + 1, open));
    }
};
