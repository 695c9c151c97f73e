// Evaluate Reverse Polish Notation from the end.
//
// Idea:   the last token is a number, or an operator that follows two smaller
//         expressions. Each call uses up one expression.
// Cost:   O(n) time. O(n) memory for the recursion.
// Change: from naive.cpp, tokens leave only from the end, so nothing shifts.

#include <cctype>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        string token = tokens.back();
        tokens.pop_back();
        if (!isOperator(token)) return stoi(token);
        int right = evalRPN(tokens);
        int left = evalRPN(tokens);
        return calculate(left, token, right);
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
