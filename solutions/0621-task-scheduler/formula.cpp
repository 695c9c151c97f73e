// Task Scheduler by counting slots.
//
// Idea:   the commonest kinds fix a frame of rows, n + 1 slots long. The rest
//         fit its gaps, or else leave no slot idle.
// Cost:   O(t) time for t tasks. O(1) memory.
// Change: from heap.cpp, the length is worked out without making the schedule.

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
        return max<int>(frame, ssize(tasks));
    }
};
