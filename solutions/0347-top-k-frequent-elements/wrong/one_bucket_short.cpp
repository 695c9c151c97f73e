// Bug:     there is no bucket for a value that fills the whole array.
// Verdict: RE.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];

        vector<vector<int>> valuesWith(nums.size());
        for (auto [value, count] : countOf) valuesWith[count].push_back(value);

        vector<int> top;
        for (int count = ssize(nums) - 1; ssize(top) < k; --count) {
            for (int value : valuesWith[count]) top.push_back(value);
        }
        return top;
    }
};
