// Top K Frequent Elements with a bucket for each count.
//
// Idea:   a count is at most n, so it can index an array. Read that from the
//         top.
// Cost:   O(n) time on average. O(n) memory.
// Change: from heap.cpp, counts are indices and are never compared.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];

        vector<vector<int>> valuesWith(nums.size() + 1);
        for (auto [value, count] : countOf) valuesWith[count].push_back(value);

        // No tie crosses the cut, so a bucket is wanted whole or not at all.
        vector<int> top;
        for (int count = ssize(nums); ssize(top) < k; --count) {
            for (int value : valuesWith[count]) top.push_back(value);
        }
        return top;
    }
};
