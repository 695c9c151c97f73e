// Course Schedule by taking whatever is open (Kahn's algorithm).
//
// Idea:   a course opens when its last prerequisite is taken. Those on a cycle
//         never do.
// Cost:   O(V + E) time and memory, for V courses and E rules.
// Change: from dfs.cpp, counts of unmet rules take the place of the recursion.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> unmet(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
            ++unmet[rule[0]];
        }
        queue<int> open;
        for (int course = 0; course < numCourses; ++course) {
            if (unmet[course] == 0) open.push(course);
        }
        int taken = 0;
        while (!open.empty()) {
            int course = open.front();
            open.pop();
            ++taken;
            for (int next : unlocks[course]) {
                if (--unmet[next] == 0) open.push(next);
            }
        }
        return taken == numCourses;
    }
};
