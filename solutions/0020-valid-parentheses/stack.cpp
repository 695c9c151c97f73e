// Valid Parentheses with a stack of the open brackets.
//
// Idea:   a closing bracket must match the one that was opened last.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, the unmatched brackets are remembered, so nothing is
//         searched twice.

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
        return waiting.empty();
    }

private:
    bool isPair(char opening, char closing) {
        return (opening == '(' && closing == ')') ||
               (opening == '[' && closing == ']') ||
               (opening == '{' && closing == '}');
    }
};
