// Course Schedule II by scanning for an open course.
//
// Idea:   any course with no unmet rule may come next.
// Cost:   O(V^2 + E) time for V courses and E rules. O(V + E) memory.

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
        while (ssize(order) < numCourses) {
            int course = 0;
            while (course < numCourses && unmet[course] != 0) ++course;
            if (course == numCourses) return {};
            order.push_back(course);
            unmet[course] = -1;  // taken
            for (int next : unlocks[course]) --unmet[next];
        }
        return order;
    }
};
