// Daily Temperatures by jumping along the known answers.
//
// Idea:   if a later day is too cold, so is every day before its own warmer
//         day.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from monotonic_stack.cpp, it goes backwards, and the answers link the
//         days that a stack would hold.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = ssize(temperatures);
        vector<int> wait(n);
        for (int day = n - 1; day >= 0; --day) {
            int later = day + 1;
            while (later < n && temperatures[later] <= temperatures[day]) {
                later = wait[later] == 0 ? n : later + wait[later];
            }
            if (later < n) wait[day] = later - day;
        }
        return wait;
    }
};
