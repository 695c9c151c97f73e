// Evaluate Reverse Polish Notation by rewriting the list.
//
// Idea:   the first operator follows two plain numbers. Replace the three by
//         their result, and go on.
// Cost:   O(n^2) time, as each replacement shifts the rest. O(1) memory.

#include <cctype>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        int index = 0;
        while (tokens.size() > 1) {
            while (!isOperator(tokens[index])) ++index;
            int left = stoi(tokens[index - 2]);
            int right = stoi(tokens[index - 1]);
            tokens[index] = to_string(calculate(left, tokens[index], right));
            tokens.erase(tokens.begin() + index - 2, tokens.begin() + index);
            index -= 2;
        }
        return stoi(tokens[0]);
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
