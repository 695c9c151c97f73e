// Minimum Interval by trying them all.
//
// Idea:   for each query, keep the least size among the intervals that hold it.
// Cost:   O(n * q) time for n intervals and q queries. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        vector<int> sizes(queries.size(), -1);
        for (int index = 0; index < ssize(queries); ++index) {
            int query = queries[index];
            for (const auto& interval : intervals) {
                if (query < interval[0] || interval[1] < query) continue;
                int size = interval[1] - interval[0] + 1;
                if (sizes[index] == -1 || size < sizes[index]) {
                    sizes[index] = size;
                }
            }
        }
        return sizes;
    }
};
