// Bug:     the numbers seen are kept in a vector, so each lookup is a scan.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        vector<int> seen;
        for (int number : nums) {
            if (find(seen.begin(), seen.end(), number) != seen.end())
                return number;
            seen.push_back(number);
        }
        return -1;
    }
};
