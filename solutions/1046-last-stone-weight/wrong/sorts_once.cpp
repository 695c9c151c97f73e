// Bug:     the stones are sorted once, and each remainder is taken for the
//          heaviest.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <vector>

using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        sort(stones.begin(), stones.end(), greater<>());
        int remainder = 0;
        for (int stone : stones) remainder = abs(remainder - stone);
        return remainder;
    }
};
