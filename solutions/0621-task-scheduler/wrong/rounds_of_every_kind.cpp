// Bug:     each round runs every kind that is left, which uses up the rare ones
//          too soon.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        int counts[26] = {};
        for (char task : tasks) ++counts[task - 'A'];
        int time = 0;
        for (int left = ssize(tasks); left > 0;) {
            int run = 0;
            for (int& count : counts) {
                if (count > 0) {
                    --count;
                    ++run;
                }
            }
            left -= run;
            time += left > 0 ? max(run, n + 1) : run;
        }
        return time;
    }
};
