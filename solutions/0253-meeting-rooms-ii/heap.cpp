// Meeting Rooms II with a heap of rooms.
//
// Idea:   a meeting takes the room that is free soonest, or a new one if even
//         that is busy.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, meetings are taken in order, so what is running is
//         carried along and not counted again.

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
            if (!freeAt.empty() && freeAt.top() <= meeting[0]) freeAt.pop();
            freeAt.push(meeting[1]);
        }
        return static_cast<int>(freeAt.size());
    }
};
