// Bug:     a closing bracket reads the top without asking whether there is one.
// Verdict: RE.

#include <stack>
#include <string>

using namespace std;

class Solution {
public:
    bool isValid(string s) {
        stack<char> waiting;
        for (char bracket : s) {
            if (bracket == '(' || bracket == '[' || bracket == '{') {
                waiting.push(bracket);
            } else {
                if (!isPair(waiting.top(), bracket)) return false;
                waiting.pop();
            }
        }
        return waiting.empty();
    }

private:
    bool isPair(char opening, char closing) {
        return (opening == '(' && closing == ')') ||
               (opening == '[' && closing == ']') ||
               (opening == '{' && closing == '}');
    }
};
