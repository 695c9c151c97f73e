// Kth Largest Element in an Array by quickselect.
//
// Idea:   after a partition around a pivot, only one part can hold place k.
// Cost:   O(n) time on average, and O(n^2) with very unlucky pivots. O(1)
//         memory.
// Change: from heap.cpp, numbers are ruled out a whole part at a time.

#include <random>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        minstd_rand dice;
        int start = 0, stop = ssize(nums);
        while (true) {
            int pivot = nums[start + dice() % (stop - start)];
            auto [first, last] = split(nums, start, stop, pivot);
            if (k - 1 < first) {
                stop = first;
            } else if (k - 1 >= last) {
                start = last;
            } else {
                return pivot;
            }
        }
    }

private:
    // Arranges nums[start, stop) as larger, equal, smaller, and returns the
    // half-open range of the equal part.
    pair<int, int> split(vector<int>& nums, int start, int stop, int pivot) {
        for (int at = start; at < stop;) {
            if (nums[at] > pivot) {
                swap(nums[at++], nums[start++]);
            } else if (nums[at] < pivot) {
                swap(nums[at], nums[--stop]);
            } else {
                ++at;
            }
        }
        return {start, stop};
    }
};
