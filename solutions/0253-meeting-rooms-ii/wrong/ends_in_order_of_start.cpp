// Bug:     a plain queue offers the room that was taken first, and not the one
//          that is free first.
// Verdict: WA.

#include <algorithm>
#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        queue<int> freeAt;
        for (const auto& meeting : intervals) {
            if (!freeAt.empty() && freeAt.front() <= meeting[0]) freeAt.pop();
            freeAt.push(meeting[1]);
        }
        return static_cast<int>(freeAt.size());
    }
};
