// Multiply Strings by long multiplication.
//
// Idea:   each digit of num1 adds a shifted multiple of num2 to the product.
// Cost:   O(m * n) time. O(m + n) memory.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> places(num1.size() + num2.size());
        for (int first = ssize(num1) - 1; first >= 0; --first) {
            for (int second = ssize(num2) - 1; second >= 0; --second) {
                const int place = first + second + 1;
                places[place] += (num1[first] - '0') * (num2[second] - '0');
                places[place - 1] += places[place] / 10;
                places[place] %= 10;
            }
        }
        string product;
        for (int digit : places) {
            if (digit != 0 || !product.empty()) product.push_back('0' + digit);
        }
        if (product.empty()) product = "0";
        return product;
    }
};
