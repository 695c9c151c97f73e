// Bug:     with no meetings, size() - 1 wraps round to the largest size_t.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (size_t index = 0; index < intervals.size() - 1; ++index) {
            if (intervals[index + 1][0] < intervals[index][1]) return false;
        }
        return true;
    }
};
