// Bug:     a meeting may not start at the moment when another ends.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (int index = 1; index < ssize(intervals); ++index) {
            if (intervals[index][0] <= intervals[index - 1][1]) return false;
        }
        return true;
    }
};
