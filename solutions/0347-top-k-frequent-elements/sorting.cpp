// Top K Frequent Elements by sorting the counts.
//
// Idea:   order the values by count, and take the first k.
// Cost:   O(n + d log d) time for d different values. O(d) memory.
// Change: from naive.cpp, one sort takes the place of k searches.

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];

        vector<pair<int, int>> ranked;
        ranked.reserve(countOf.size());
        for (auto [value, count] : countOf) ranked.emplace_back(count, value);
        sort(ranked.begin(), ranked.end(), greater<>());

        vector<int> top(k);
        for (int place = 0; place < k; ++place)
            top[place] = ranked[place].second;
        return top;
    }
};
