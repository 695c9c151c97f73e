// Bug:     there are 60,001 values from -30,000 to 30,000, and 60,000 counters.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        vector<int> times(60000);
        for (int number : nums) ++times[number + 30000];
        for (int number : nums) {
            if (times[number + 30000] == 1) return number;
        }
        return 0;
    }
};
