// Bug:     each slot runs the first kind that is ready, and not the one with
//          the most left.
// Verdict: WA.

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
                if (most == 0 && counts[kind] > 0 && readyAt[kind] <= time) {
                    best = kind;
                    most = counts[kind];
                }
            }
            if (most == 0) continue;
            --counts[best];
            --left;
            readyAt[best] = time + n + 1;
        }
        return time;
    }
};
