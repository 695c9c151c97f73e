// Subsets II by extending the subsets found so far.
//
// Idea:   a new value extends every subset. A repeated value extends only those
//         that its previous copy made.
// Cost:   O(n * 2^n) time. O(1) memory beside the answer and the sort.
// Change: from backtracking.cpp, the answer itself takes the place of the
//         recursion.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found(1);
        int newest = 0;  // where the previous number's subsets begin
        for (int index = 0; index < ssize(nums); ++index) {
            bool isRepeat = index > 0 && nums[index] == nums[index - 1];
            int first = isRepeat ? newest : 0;
            newest = ssize(found);
            for (int source = first; source < newest; ++source) {
                found.push_back(found[source]);
                found.back().push_back(nums[index]);
            }
        }
        return found;
    }
};
