// Bug:     it looks for a start strictly inside another meeting, and so misses
//          two that start together.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        for (int index = 1; index < ssize(intervals); ++index) {
            const auto& meeting = intervals[index];
            for (int before = 0; before < index; ++before) {
                const auto& other = intervals[before];
                if (other[0] < meeting[0] && meeting[0] < other[1]) {
                    return false;
                }
                if (meeting[0] < other[0] && other[0] < meeting[1]) {
                    return false;
                }
            }
        }
        return true;
    }
};
