// Bug:     it returns the last operator's result, and there may be no operator.
// Verdict: WA.

#include <cctype>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> waiting;
        int result = 0;
        for (const string& token : tokens) {
            if (isOperator(token)) {
                int right = waiting.back();
                waiting.pop_back();
                int left = waiting.back();
                result = calculate(left, token, right);
                waiting.back() = result;
            } else {
                waiting.push_back(stoi(token));
            }
        }
        return result;
    }

private:
    bool isOperator(const string& token) { return !isdigit(token.back()); }

    int calculate(int left, const string& sign, int right) {
        if (sign == "+") return left + right;
        if (sign == "-") return left - right;
        if (sign == "*") return left * right;
        return left / right;
    }
};
