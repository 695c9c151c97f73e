// Bug:     all finished meetings leave the heap, so its final size counts only
//          those still running at the last start.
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
            while (!freeAt.empty() && freeAt.top() <= meeting[0]) freeAt.pop();
            freeAt.push(meeting[1]);
        }
        return static_cast<int>(freeAt.size());
    }
};
