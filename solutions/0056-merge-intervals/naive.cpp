// Merge Intervals by comparing each with every block.
//
// Idea:   keep blocks that do not overlap. A new interval absorbs those that it
//         meets, and becomes a block.
// Cost:   O(n^2) time. O(1) memory beside the list of blocks.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        vector<vector<int>> merged;
        merged.reserve(intervals.size());
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            for (auto index = ssize(merged) - 1; index >= 0; --index) {
                if (merged[index][1] < start || end < merged[index][0])
                    continue;
                start = min(start, merged[index][0]);
                end = max(end, merged[index][1]);
                swap(merged[index], merged.back());
                merged.pop_back();
            }
            merged.push_back({start, end});
        }
        return merged;
    }
};
