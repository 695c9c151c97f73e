// Sliding Window Maximum with a deque of falling numbers.
//
// Idea:   a number with one at least as large to its right is never needed
//         again. The first of the rest is the maximum.
// Cost:   O(n) time. O(k) memory.
// Change: from heap.cpp, beaten numbers go at once, which leaves the rest in
//         order.

#include <deque>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        deque<int> candidates;  // indices
        for (int right = 0; right < ssize(nums); ++right) {
            while (!candidates.empty() &&
                   nums[candidates.back()] <= nums[right]) {
                candidates.pop_back();
            }
            candidates.push_back(right);
            if (candidates.front() <= right - k) candidates.pop_front();
            if (right >= k - 1) maxima.push_back(nums[candidates.front()]);
        }
        return maxima;
    }
};
