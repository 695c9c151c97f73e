// Meeting Rooms by checking every pair.
//
// Idea:   two meetings clash if each starts before the other ends.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        for (int index = 1; index < ssize(intervals); ++index) {
            const auto& meeting = intervals[index];
            for (int before = 0; before < index; ++before) {
                const auto& other = intervals[before];
                if (max(meeting[0], other[0]) < min(meeting[1], other[1])) {
                    return false;
                }
            }
        }
        return true;
    }
};
