// Contains Duplicate by sorting.
//
// Idea:   in sorted order, equal numbers are neighbours.
// Cost:   O(n log n) time. O(log n) memory for the sort.
// Change: from naive.cpp, only the number just before needs comparing.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        for (int index = 1; index < ssize(nums); ++index) {
            if (nums[index - 1] == nums[index]) return true;
        }
        return false;
    }
};
