// Daily Temperatures with a stack of waiting days.
//
// Idea:   the waiting days never rise in temperature, so a new day answers
//         those on top.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a warm day answers earlier days, and none searches.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = ssize(temperatures);
        vector<int> wait(n);
        vector<int> waiting;
        for (int day = 0; day < n; ++day) {
            while (!waiting.empty() &&
                   temperatures[waiting.back()] < temperatures[day]) {
                wait[waiting.back()] = day - waiting.back();
                waiting.pop_back();
            }
            waiting.push_back(day);
        }
        return wait;
    }
};
