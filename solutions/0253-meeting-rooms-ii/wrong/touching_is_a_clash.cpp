// Bug:     a room is not yet free at the moment when its meeting ends.
// Verdict: WA.

#include <algorithm>
#include <functional>
#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<>> freeAt;
        for (const auto& meeting : intervals) {
            if (!freeAt.empty() && freeAt.top() < meeting[0]) freeAt.pop();
            freeAt.push(meeting[1]);
        }
        return static_cast<int>(freeAt.size());
    }
};
