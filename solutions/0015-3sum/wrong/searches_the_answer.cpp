// Bug:     it skips no repeats, and searches the whole answer for each match.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        for (int first = 0; first < ssize(nums); ++first) {
            int left = first + 1;
            int right = ssize(nums) - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    ++left;
                } else if (sum > 0) {
                    --right;
                } else {
                    vector<int> triple{nums[first], nums[left], nums[right]};
                    if (count(found.begin(), found.end(), triple) == 0) {
                        found.push_back(triple);
                    }
                    ++left;
                }
            }
        }
        return found;
    }
};
