// Maximum Subarray by halving.
//
// Idea:   the best subarray lies in one half, or crosses the middle.
// Cost:   O(n log n) time. O(log n) memory, for the calls.
// Change: from naive.cpp, the two ends of a subarray across the middle are
//         chosen apart from each other, in one scan each.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        return bestWithin(nums, 0, ssize(nums) - 1);
    }

private:
    int bestWithin(const vector<int>& nums, int first, int last) {
        if (first == last) return nums[first];
        const int middle = (first + last) / 2;
        int left = nums[middle];
        for (int start = middle, sum = 0; start >= first; --start) {
            sum += nums[start];
            left = max(left, sum);
        }
        int right = nums[middle + 1];
        for (int end = middle + 1, sum = 0; end <= last; ++end) {
            sum += nums[end];
            right = max(right, sum);
        }
        return max({bestWithin(nums, first, middle), left + right,
                    bestWithin(nums, middle + 1, last)});
    }
};
