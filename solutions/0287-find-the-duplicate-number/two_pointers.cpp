// Find the Duplicate Number by Floyd's method.
//
// Idea:   with a link from each i to nums[i], the walk from 0 enters a cycle at
//         the index that two entries point at.
// Cost:   O(n) time. O(1) memory.
// Change: from binary_search.cpp, the values are followed and not counted.

#include <vector>

using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int slow = 0;
        int fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        // Equally many steps lead to the entrance from here and from 0.
        int fromStart = 0;
        while (fromStart != slow) {
            fromStart = nums[fromStart];
            slow = nums[slow];
        }
        return slow;
    }
};
