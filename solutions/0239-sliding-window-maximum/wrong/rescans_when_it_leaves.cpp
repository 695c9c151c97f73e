// Bug:     it reads the window again whenever the maximum leaves, which on
//          falling input is at every step.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima{*max_element(nums.begin(), nums.begin() + k)};
        for (int right = k; right < ssize(nums); ++right) {
            auto end = nums.begin() + right + 1;
            if (nums[right - k] == maxima.back()) {
                maxima.push_back(*max_element(end - k, end));
            } else {
                maxima.push_back(max(maxima.back(), nums[right]));
            }
        }
        return maxima;
    }
};
