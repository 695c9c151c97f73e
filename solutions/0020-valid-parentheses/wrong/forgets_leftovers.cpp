// Bug:     brackets that are still open at the end go unnoticed.
// Verdict: WA.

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
                if (waiting.empty()) return false;
                if (!isPair(waiting.top(), bracket)) return false;
                waiting.pop();
            }
        }
        return true;
    }

private:
    bool isPair(char opening, char closing) {
        return (opening == '(' && closing == ')') ||
               (opening == '[' && closing == ']') ||
               (opening == '{' && closing == '}');
    }
};
