// Bug:     the table of each reading's next day has 100 places, and a reading
//          may be 100.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = ssize(temperatures);
        vector<int> wait(n);
        vector<int> nextDayOf(100, n);
        for (int day = n - 1; day >= 0; --day) {
            int later = n;
            for (int warmer = temperatures[day] + 1; warmer < 100; ++warmer) {
                later = min(later, nextDayOf[warmer]);
            }
            if (later < n) wait[day] = later - day;
            nextDayOf[temperatures[day]] = day;
        }
        return wait;
    }
};
