// Sliding Window Maximum with a heap.
//
// Idea:   the top of a heap is the maximum, once the tops that have left the
//         window are dropped.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, the numbers stay ordered from one window to the next.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        priority_queue<pair<int, int>> candidates;  // number, index
        for (int right = 0; right < ssize(nums); ++right) {
            candidates.emplace(nums[right], right);
            while (candidates.top().second <= right - k) candidates.pop();
            if (right >= k - 1) maxima.push_back(candidates.top().first);
        }
        return maxima;
    }
};
