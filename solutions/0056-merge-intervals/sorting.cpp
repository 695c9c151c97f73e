// Merge Intervals by sorting.
//
// Idea:   taken by rising start, an interval either extends the last block or
//         opens a new one.
// Cost:   O(n log n) time. O(log n) memory beside the answer, for the sort.
// Change: from naive.cpp, the order leaves one block to compare with.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        vector<vector<int>> merged;
        merged.reserve(intervals.size());
        for (const auto& interval : intervals) {
            if (merged.empty() || merged.back()[1] < interval[0]) {
                merged.push_back(interval);
            } else {
                merged.back()[1] = max(merged.back()[1], interval[1]);
            }
        }
        return merged;
    }
};
