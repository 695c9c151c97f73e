// Bug:     a set merges equal numbers, so it finds the kth different value.
// Verdict: WA.

#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        set<int> best;
        for (int number : nums) {
            best.insert(number);
            if (ssize(best) > k) best.erase(best.begin());
        }
        return *best.begin();
    }
};
