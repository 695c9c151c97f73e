// Bug:     any course met twice in a search is taken for a cycle, though two
//          routes may lead to it.
// Verdict: WA.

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
            if (findsCycle(unlocks, course, seen)) return false;
        }
        return true;
    }

private:
    bool findsCycle(const vector<vector<int>>& unlocks, int course,
                    vector<bool>& seen) {
        if (seen[course]) return true;
        seen[course] = true;
        for (int next : unlocks[course]) {
            if (findsCycle(unlocks, next, seen)) return true;
        }
        return false;
    }
};
