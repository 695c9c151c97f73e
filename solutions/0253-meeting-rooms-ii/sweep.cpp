// Meeting Rooms II by sweeping over starts and ends.
//
// Idea:   a start needs a new room unless some end before it is still unused.
// Cost:   O(n log n) time. O(n) memory.
// Change: from heap.cpp, all ends are sorted at once, as it does not matter
//         whose they are.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<int> starts, ends;
        for (const auto& meeting : intervals) {
            starts.push_back(meeting[0]);
            ends.push_back(meeting[1]);
        }
        sort(starts.begin(), starts.end());
        sort(ends.begin(), ends.end());
        int rooms = 0, nextEnd = 0;
        for (int start : starts) {
            if (ends[nextEnd] <= start) {
                ++nextEnd;
            } else {
                ++rooms;
            }
        }
        return rooms;
    }
};
