// Permutations by swapping inside the array.
//
// Idea:   the first `placed` numbers are the path, and the rest are unused.
//         Swap each of those into the next place in turn.
// Cost:   O(n * n!) time. O(n) memory, for the recursion alone.
// Change: from bitmask.cpp, a number's position says whether it is used.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        extend(nums, 0, found);
        return found;
    }

private:
    // Adds every line-up that begins with the first `placed` numbers.
    void extend(vector<int>& nums, int placed, vector<vector<int>>& found) {
        if (placed == ssize(nums)) {
            found.push_back(nums);
            return;
        }
        for (int index = placed; index < ssize(nums); ++index) {
            swap(nums[placed], nums[index]);
            extend(nums, placed + 1, found);
            swap(nums[placed], nums[index]);
        }
    }
};
