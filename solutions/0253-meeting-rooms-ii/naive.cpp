// Meeting Rooms II by counting at every start.
//
// Idea:   the rooms needed are the most meetings at one moment, and some
//         meeting starts at such a moment.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        int rooms = 0;
        for (const auto& meeting : intervals) {
            int now = meeting[0], running = 0;
            for (const auto& other : intervals) {
                if (other[0] <= now) ++running;
                if (other[1] <= now) --running;
            }
            rooms = max(rooms, running);
        }
        return rooms;
    }
};
