// Bug:     all numbers equal to the pivot go to one side, so with many repeats
//          a round discards only one.
// Verdict: TLE.

#include <random>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        minstd_rand dice;
        int first = 0, last = ssize(nums) - 1;
        while (first < last) {
            swap(nums[first + dice() % (last - first + 1)], nums[last]);
            int place = first;
            for (int at = first; at < last; ++at) {
                if (nums[at] >= nums[last]) swap(nums[at], nums[place++]);
            }
            swap(nums[place], nums[last]);
            if (place == k - 1) return nums[place];
            if (place < k - 1) {
                first = place + 1;
            } else {
                last = place - 1;
            }
        }
        return nums[first];
    }
};
