// Bug:     a quotient is rounded down, and not towards zero.
// Verdict: WA.

#include <cctype>
#include <cmath>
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
    bool isOperator(const string& token) { return !isdigit(token.back()); }

    int calculate(int left, const string& sign, int right) {
        if (sign == "+") return left + right;
        if (sign == "-") return left - right;
        if (sign == "*") return left * right;
        return floor(1.0 * left / right);
    }
};
