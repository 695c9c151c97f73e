// Bug:     it looks at a token's first character, so a negative number is taken
//          for an operator.
// Verdict: RE.

#include <cctype>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> waiting;
        for (const string& token : tokens) {
            if (isOperator(token)) {
                int right = waiting.back();
                waiting.pop_back();
                int left = waiting.back();
                waiting.back() = calculate(left, token, right);
            } else {
                waiting.push_back(stoi(token));
            }
        }
        return waiting.back();
    }

private:
    bool isOperator(const string& token) { return !isdigit(token.front()); }

    int calculate(int left, const string& sign, int right) {
        if (sign == "+") return left + right;
        if (sign == "-") return left - right;
        if (sign == "*") return left * right;
        return left / right;
    }
};
