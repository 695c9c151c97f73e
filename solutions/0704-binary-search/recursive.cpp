// Binary Search by recursion.
//
// Idea:   the middle number is the target, or tells which half could hold it.
// Cost:   O(log n) time. O(log n) memory, for the calls.
// Change: from naive.cpp, one comparison rules out half of the range.

#include <vector>

using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        return searchBetween(nums, target, 0, ssize(nums) - 1);
    }

private:
    int searchBetween(const vector<int>& nums, int target, int low, int high) {
        if (low > high) return -1;
        int middle = low + (high - low) / 2;
        if (nums[middle] == target) return middle;
        if (nums[middle] < target) {
            return searchBetween(nums, target, middle + 1, high);
        }
        return searchBetween(nums, target, low, middle - 1);
    }
};
