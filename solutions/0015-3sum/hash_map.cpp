// 3Sum by looking the third number up.
//
// Idea:   the third value is available if its last copy lies beyond the second.
// Cost:   O(n^2) time on average. O(n) memory.
// Change: from naive.cpp, a lookup takes the place of the search.

#include <algorithm>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        unordered_map<int, int> lastIndexOf;
        for (int index = 0; index < ssize(nums); ++index) {
            lastIndexOf[nums[index]] = index;
        }
        vector<vector<int>> found;
        for (int first = 0; first < ssize(nums); ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int left = first + 1; left < ssize(nums); ++left) {
                if (left > first + 1 && nums[left] == nums[left - 1]) continue;
                int third = -nums[first] - nums[left];
                auto last = lastIndexOf.find(third);
                if (last != lastIndexOf.end() && last->second > left) {
                    found.push_back({nums[first], nums[left], third});
                }
            }
        }
        return found;
    }
};
