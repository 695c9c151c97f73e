// Plus One by finding the last digit that is not a nine.
//
// Idea:   nines pass the carry on, and any other digit takes it.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from carry.cpp, it stops as soon as nothing is carried.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int place = ssize(digits) - 1; place >= 0; --place) {
            if (digits[place] != 9) {
                ++digits[place];
                return digits;
            }
            digits[place] = 0;
        }
        digits.insert(digits.begin(), 1);
        return digits;
    }
};
