// Bug:     when a cycle blocks some courses, the others are returned.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> unmet(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
            ++unmet[rule[0]];
        }
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (unmet[course] == 0) order.push_back(course);
        }
        for (int taken = 0; taken < ssize(order); ++taken) {
            for (int next : unlocks[order[taken]]) {
                if (--unmet[next] == 0) order.push_back(next);
            }
        }

        return order;
    }
};
