// Bug:     it fills an even and an odd entry together, so an even n is left
//          out.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int half = 0; 2 * half + 1 <= n; ++half) {
            ones[2 * half] = ones[half];
            ones[2 * half + 1] = ones[half] + 1;
        }
        return ones;
    }
};
