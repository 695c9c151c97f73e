// Multiply Strings by totalling the columns.
//
// Idea:   a product of two digits has a fixed place, and the carries can wait.
// Cost:   O(m * n) time. O(m + n) memory.
// Change: from rows.cpp, one pass at the end does all the carrying.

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
            }
        }
        for (int place = ssize(places) - 1; place > 0; --place) {
            places[place - 1] += places[place] / 10;
            places[place] %= 10;
        }
        string product;
        for (int digit : places) {
            if (digit != 0 || !product.empty()) product.push_back('0' + digit);
        }
        if (product.empty()) product = "0";
        return product;
    }
};
