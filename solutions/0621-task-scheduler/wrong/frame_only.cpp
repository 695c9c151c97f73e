// Bug:     the frame is returned even when there are more tasks than it has
//          slots.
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
        int tied = ranges::count(counts, most);
        int frame = (most - 1) * (n + 1) + tied;
        return frame;
    }
};
