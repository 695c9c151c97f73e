// Bug:     any two characters whose codes are close count as a pair, even the
//          wrong way round.
// Verdict: WA.

#include <cstdlib>
#include <stack>
#include <string>

using namespace std;

class Solution {
public:
    bool isValid(string s) {
        stack<char> waiting;
        for (char bracket : s) {
            if (!waiting.empty() && abs(bracket - waiting.top()) <= 2) {
                waiting.pop();
            } else {
                waiting.push(bracket);
            }
        }
        return waiting.empty();
    }
};
