// Jump Game II with a table.
//
// Idea:   fill in the fewest jumps from each index, starting at the end.
// Cost:   O(n * m) time, for jumps of up to m. O(n) memory.
// Change: from naive.cpp, an index is looked up and not solved again.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int last = ssize(nums) - 1;
        vector<int> fewest(last + 1, last + 1);  // more than any real way takes
        fewest[last] = 0;
        for (int index = last - 1; index >= 0; --index) {
            int reach = min(last, index + nums[index]);
            for (int next = index + 1; next <= reach; ++next) {
                fewest[index] = min(fewest[index], 1 + fewest[next]);
            }
        }
        return fewest[0];
    }
};
