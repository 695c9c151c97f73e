// Bug:     the numbers seen are in a vector, so each lookup reads them all.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        vector<int> seen;
        for (int number : nums) {
            if (count(seen.begin(), seen.end(), number) > 0) return true;
            seen.push_back(number);
        }
        return false;
    }
};
