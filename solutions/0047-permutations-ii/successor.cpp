// Permutations II by stepping through dictionary order.
//
// Idea:   the next line-up raises the last number that can be raised, by as
//         little as it can, and sorts what follows.
// Cost:   O(n * n!) time. O(1) memory beside the answer and the sort.
// Change: from bitmask.cpp, each line-up comes from the one before, with no
//         search.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        do {
            found.push_back(nums);
        } while (stepForward(nums));
        return found;
    }

private:
    // The step of std::next_permutation. False if this line-up is the last.
    bool stepForward(vector<int>& nums) {
        int pivot = ssize(nums) - 2;
        while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) --pivot;
        if (pivot < 0) return false;
        int larger = ssize(nums) - 1;
        while (nums[larger] <= nums[pivot]) --larger;
        swap(nums[pivot], nums[larger]);
        reverse(nums.begin() + pivot + 1, nums.end());
        return true;
    }
};
