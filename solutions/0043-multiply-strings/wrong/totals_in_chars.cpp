// Bug:     the columns are totalled in the answer's own characters, which
//          overflow.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        if (num1 == "0" || num2 == "0") return "0";
        string product(num1.size() + num2.size(), 0);
        for (int first = 0; first < ssize(num1); ++first) {
            for (int second = 0; second < ssize(num2); ++second) {
                product[first + second + 1] +=
                    (num1[first] - '0') * (num2[second] - '0');
            }
        }
        int carry = 0;
        for (int place = ssize(product) - 1; place >= 0; --place) {
            carry += static_cast<unsigned char>(product[place]);
            product[place] = '0' + carry % 10;
            carry /= 10;
        }
        return product[0] == '0' ? product.substr(1) : product;
    }
};
