// Bug:     each day looks at all the earlier ones to find those that it
//          answers.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> wait(temperatures.size());
        for (int day = 0; day < ssize(temperatures); ++day) {
            for (int earlier = 0; earlier < day; ++earlier) {
                if (wait[earlier] == 0 &&
                    temperatures[earlier] < temperatures[day]) {
                    wait[earlier] = day - earlier;
                }
            }
        }
        return wait;
    }
};
