// Bug:     it reads the whole array again to count each number.
// Verdict: TLE.

#include <algorithm>
#include <functional>
#include <set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        set<pair<int, int>, greater<>> ranked;
        for (int value : nums) {
            ranked.emplace(count(nums.begin(), nums.end(), value), value);
        }
        vector<int> top;
        for (auto [times, value] : ranked) {
            if (ssize(top) < k) top.push_back(value);
        }
        return top;
    }
};
