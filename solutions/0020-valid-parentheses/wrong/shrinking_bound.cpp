// Bug:     the loop's bound shrinks with the string, so it stops with pairs
//          still to erase.
// Verdict: WA, on longer strings.

#include <string>

using namespace std;

class Solution {
public:
    bool isValid(string s) {
        for (int round = 0; round <= ssize(s); ++round) {
            int at = findPair(s);
            if (at != -1) s.erase(at, 2);
        }
        return s.empty();
    }

private:
    int findPair(const string& s) {
        for (int index = 0; index + 1 < ssize(s); ++index) {
            if (isPair(s[index], s[index + 1])) return index;
        }
        return -1;
    }

    bool isPair(char opening, char closing) {
        return (opening == '(' && closing == ')') ||
               (opening == '[' && closing == ']') ||
               (opening == '{' && closing == '}');
    }
};
