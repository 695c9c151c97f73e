// Bug:     the bit to test is kept in a byte, so numbers past the eighth are
//          never chosen.
// Verdict: WA, from nine numbers on.

#include <cstdint>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found(1 << nums.size());
        for (int mask = 0; mask < ssize(found); ++mask) {
            uint8_t bit = 1;
            for (int number : nums) {
                if (mask & bit) found[mask].push_back(number);
                bit <<= 1;
            }
        }
        return found;
    }
};
