// Bug:     it drops one leading zero at most, and a product of 0 may have many.
// Verdict: WA.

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
        for (int digit : places) product.push_back('0' + digit);
        return product[0] == '0' ? product.substr(1) : product;
    }
};
