// Task Scheduler slot by slot.
//
// Idea:   in each slot, run the ready kind that has the most tasks left.
// Cost:   O(t * n) slots for t tasks, each with a scan of 26 kinds. O(1)
//         memory.

#include <vector>

using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        int counts[26] = {};
        for (char task : tasks) ++counts[task - 'A'];
        int readyAt[26] = {};
        int time = 0;
        for (int left = ssize(tasks); left > 0; ++time) {
            int best = 0, most = 0;
            for (int kind = 0; kind < 26; ++kind) {
                if (counts[kind] > most && readyAt[kind] <= time) {
                    best = kind;
                    most = counts[kind];
                }
            }
            if (most == 0) continue;  // an idle slot
            --counts[best];
            --left;
            readyAt[best] = time + n + 1;
        }
        return time;
    }
};
