// Sliding Window Maximum by reading every window.
//
// Idea:   search the k numbers that end at each position.
// Cost:   O(n * k) time. O(1) memory beside the answer.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> maxima;
        for (int right = k - 1; right < ssize(nums); ++right) {
            auto end = nums.begin() + right + 1;
            maxima.push_back(*max_element(end - k, end));
        }
        return maxima;
    }
};
