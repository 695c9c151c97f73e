// Bug:     it assumes that every value is present, and the duplicate just
//          twice.
// Verdict: WA.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        long long n = ssize(nums) - 1;
        return accumulate(nums.begin(), nums.end(), 0LL) - n * (n + 1) / 2;
    }
};
