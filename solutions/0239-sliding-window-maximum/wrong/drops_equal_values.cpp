// Bug:     the deque holds values and keeps one of two that are equal, so the
//          first to leave takes the other with it.
// Verdict: WA.

#include <deque>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        deque<int> candidates;
        for (int right = 0; right < ssize(nums); ++right) {
            if (right >= k && candidates.front() == nums[right - k]) {
                candidates.pop_front();
            }
            while (!candidates.empty() && candidates.back() <= nums[right]) {
                candidates.pop_back();
            }
            candidates.push_back(nums[right]);
            if (right >= k - 1) maxima.push_back(candidates.front());
        }
        return maxima;
    }
};
