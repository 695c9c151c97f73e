// Bug:     the last row gets one slot, however many kinds tie for the highest
//          count.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        int counts[26] = {};
        for (char task : tasks) ++counts[task - 'A'];
        int most = ranges::max(counts);
        int frame = (most - 1) * (n + 1) + 1;
        return max<int>(frame, ssize(tasks));
    }
};
