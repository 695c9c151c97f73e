// Plus One by adding as on paper.
//
// Idea:   the 1 is a carry into the last digit.
// Cost:   O(n) time. O(1) memory beside the answer.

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
        if (carry != 0) digits.insert(digits.begin(), carry);
        return digits;
    }
};
