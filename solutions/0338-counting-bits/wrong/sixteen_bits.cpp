// Bug:     it looks at 16 bits, and 100,000 has 17.
// Verdict: WA, from 65,536 on.

#include <bitset>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int number = 1; number <= n; ++number) {
            ones[number] = bitset<16>(number).count();
        }
        return ones;
    }
};
