// Bug:     the counts have n slots, and the value n needs one more.
// Verdict: RE, if n comes before the second copy.

#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int n = ssize(nums) - 1;
        vector<int> counts(n);
        for (int number : nums) {
            if (++counts[number] == 2) return number;
        }
        return -1;
    }
};
