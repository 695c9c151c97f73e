// Bug:     n is halved before the multiplication, which rounds down.
// Verdict: WA, when n is odd.

#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        const int size = ssize(nums);
        int missing = size / 2 * (size + 1);
        for (int number : nums) missing -= number;
        return missing;
    }
};
