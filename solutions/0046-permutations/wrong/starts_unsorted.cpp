// Bug:     next_permutation only goes forward, and the numbers are not sorted
//          first.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        do {
            found.push_back(nums);
        } while (next_permutation(nums.begin(), nums.end()));
        return found;
    }
};
