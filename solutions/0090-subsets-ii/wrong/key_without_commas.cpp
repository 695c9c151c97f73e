// Bug:     a subset's key is its numbers with nothing between them, so [-1,0]
//          is taken for [-10].
// Verdict: WA.

#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        unordered_set<string> seen;
        for (int mask = 0; mask < 1 << nums.size(); ++mask) {
            vector<int> subset;
            string key;
            for (int index = 0; index < ssize(nums); ++index) {
                if (!(mask >> index & 1)) continue;
                subset.push_back(nums[index]);
                key += to_string(nums[index]);
            }
            if (seen.insert(key).second) found.push_back(subset);
        }
        return found;
    }
};
