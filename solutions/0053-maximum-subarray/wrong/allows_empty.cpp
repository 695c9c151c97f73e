// Bug:     the best sum starts at 0, which is the sum of no numbers.
// Verdict: WA, when all are negative.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int endingHere = 0;
        int best = 0;
        for (int number : nums) {
            endingHere = max(endingHere, 0) + number;
            best = max(best, endingHere);
        }
        return best;
    }
};
