// Bug:     it drops at most one top that has left the window, and there may be
//          more.
// Verdict: WA.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        priority_queue<pair<int, int>> candidates;
        for (int right = 0; right < ssize(nums); ++right) {
            candidates.emplace(nums[right], right);
            if (candidates.top().second <= right - k) candidates.pop();
            if (right >= k - 1) maxima.push_back(candidates.top().first);
        }
        return maxima;
    }
};
