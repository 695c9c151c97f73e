// Bug:     it works in doubles, and drops the fraction only at the end.
// Verdict: WA.

#include <cctype>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<double> waiting;
        for (const string& token : tokens) {
            if (isOperator(token)) {
                double right = waiting.back();
                waiting.pop_back();
                double left = waiting.back();
                waiting.back() = calculate(left, token, right);
            } else {
                waiting.push_back(stoi(token));
            }
        }
        return waiting.back();
    }

private:
    bool isOperator(const string& token) { return !isdigit(token.back()); }

    double calculate(double left, const string& sign, double right) {
        if (sign == "+") return left + right;
        if (sign == "-") return left - right;
        if (sign == "*") return left * right;
        return left / right;
    }
};
