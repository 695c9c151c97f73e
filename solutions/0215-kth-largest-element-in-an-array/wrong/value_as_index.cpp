// Bug:     the tallies are indexed by value, and a value may be negative.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        vector<int> tally(kLimit + 1);
        for (int number : nums) ++tally[number];
        for (int value = kLimit;; --value) {
            k -= tally[value];
            if (k <= 0) return value;
        }
    }

private:
    static constexpr int kLimit = 10'000;
};
