// Bug:     a carry out of the first digit is lost.
// Verdict: WA, when all the digits are nines.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        int carry = 1;
        for (int place = ssize(digits) - 1; place >= 0; --place) {
            const int total = digits[place] + carry;
            digits[place] = total % 10;
            carry = total / 10;
        }
        return digits;
    }
};
