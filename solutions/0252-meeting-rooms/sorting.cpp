// Meeting Rooms by sorting.
//
// Idea:   in order of start, a meeting that clashes with any later one clashes
//         with the next.
// Cost:   O(n log n) time. O(log n) memory, for the sort.
// Change: from naive.cpp, only neighbours are compared.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (int index = 1; index < ssize(intervals); ++index) {
            if (intervals[index][0] < intervals[index - 1][1]) return false;
        }
        return true;
    }
};
