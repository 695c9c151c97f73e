// Bug:     each maximum starts at 0, so a window of negative numbers gives 0.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        for (int right = k - 1; right < ssize(nums); ++right) {
            int largest = 0;
            for (int index = right - k + 1; index <= right; ++index) {
                largest = max(largest, nums[index]);
            }
            maxima.push_back(largest);
        }
        return maxima;
    }
};
