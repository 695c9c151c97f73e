// Daily Temperatures by reading on from each day.
//
// Idea:   the first warmer day that turns up is the answer.
// Cost:   O(n^2) time. O(1) memory beside the answer.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = ssize(temperatures);
        vector<int> wait(n);
        for (int day = 0; day < n; ++day) {
            int later = day + 1;
            while (later < n && temperatures[later] <= temperatures[day]) {
                ++later;
            }
            if (later < n) wait[day] = later - day;
        }
        return wait;
    }
};
