// Bug:     false in the memo also means "not known", so failures are explored
//          again.
// Verdict: TLE.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        vector<vector<char>> works(s.size(), vector<char>(s.size()));
        return canFinish(s, 0, 0, works);
    }

private:
    bool canFinish(const string& s, int index, int open,
                   vector<vector<char>>& works) {
        if (open < 0) return false;
        if (index == ssize(s)) return open == 0;
        if (works[index][open]) return true;
        return works[index][open] =
                   (s[index] != ')' &&
                    canFinish(s, index + 1, open + 1, works)) ||
                   (s[index] != '(' &&
                    canFinish(s, index + 1, open - 1, works)) ||
                   (s[index] == '*' && canFinish(s, index + 1, open, works));
    }
};
