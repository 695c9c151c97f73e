// Bug:     it sets the count of 1 even when n is 0.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        ones[1] = 1;
        for (int number = 2; number <= n; ++number) {
            ones[number] = ones[number / 2] + number % 2;
        }
        return ones;
    }
};
