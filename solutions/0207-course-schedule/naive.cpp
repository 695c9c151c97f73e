// Course Schedule by searching from every course.
//
// Idea:   a course can never be taken if it leads back to itself.
// Cost:   O(V * (V + E)) time for V courses and E rules. O(V + E) memory.

#include <vector>

using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
        }
        for (int course = 0; course < numCourses; ++course) {
            vector<bool> seen(numCourses);
            if (leadsTo(unlocks, course, course, seen)) return false;
        }
        return true;
    }

private:
    bool leadsTo(const vector<vector<int>>& unlocks, int course, int goal,
                 vector<bool>& seen) {
        if (seen[course]) return false;
        seen[course] = true;
        for (int next : unlocks[course]) {
            if (next == goal || leadsTo(unlocks, next, goal, seen)) return true;
        }
        return false;
    }
};
