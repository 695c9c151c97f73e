// Task Scheduler with a heap and a queue.
//
// Idea:   run the ready kind that has the most tasks left. Kinds become ready
//         again in the order in which they ran.
// Cost:   O(t) time for t tasks, as the heap holds at most 26 kinds. O(1)
//         memory.
// Change: from naive.cpp, a heap replaces the scan, and idle slots are jumped
//         over.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        int counts[26] = {};
        for (char task : tasks) ++counts[task - 'A'];
        priority_queue<int> ready;
        for (int count : counts) {
            if (count > 0) ready.push(count);
        }
        queue<pair<int, int>> cooling;  // when it is ready, its count
        int time = 0;
        for (int left = ssize(tasks); left > 0; --left, ++time) {
            if (ready.empty()) time = cooling.front().first;
            if (!cooling.empty() && cooling.front().first == time) {
                ready.push(cooling.front().second);
                cooling.pop();
            }
            if (ready.top() > 1) cooling.emplace(time + n + 1, ready.top() - 1);
            ready.pop();
        }
        return time;
    }
};
