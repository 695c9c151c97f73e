// Find the Duplicate Number by binary search on the values.
//
// Idea:   more than m entries are at most m exactly if the duplicate is.
// Cost:   O(n log n) time. O(1) memory.
// Change: from boolean_array.cpp, counting again takes the place of
//         remembering.

#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int low = 1;
        int high = ssize(nums) - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            int atMost = 0;
            for (int number : nums) atMost += number <= middle;
            if (atMost > middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
