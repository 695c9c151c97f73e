// Bug:     the waiting days are kept by their reading, so of two equal days the
//          earlier is forgotten.
// Verdict: WA.

#include <map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> wait(temperatures.size());
        map<int, int> dayOf;
        for (int day = 0; day < ssize(temperatures); ++day) {
            while (!dayOf.empty() && dayOf.begin()->first < temperatures[day]) {
                wait[dayOf.begin()->second] = day - dayOf.begin()->second;
                dayOf.erase(dayOf.begin());
            }
            dayOf[temperatures[day]] = day;
        }
        return wait;
    }
};
