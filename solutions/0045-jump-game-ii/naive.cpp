// Jump Game II by trying every way.
//
// Idea:   the fewest jumps from an index is one more than the fewest from the
//         best index in its reach.
// Cost:   O(2^n) time. O(n) memory, for the calls.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) { return fewestFrom(nums, 0); }

private:
    int fewestFrom(const vector<int>& nums, int index) {
        int last = ssize(nums) - 1;
        if (index == last) return 0;
        int fewest = last + 1;  // more than any real way takes
        int reach = min(last, index + nums[index]);
        for (int next = index + 1; next <= reach; ++next) {
            fewest = min(fewest, 1 + fewestFrom(nums, next));
        }
        return fewest;
    }
};
