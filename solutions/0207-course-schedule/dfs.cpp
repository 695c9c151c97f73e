// Course Schedule by one depth-first search.
//
// Idea:   only an arrow to a course on the current path closes a cycle.
// Cost:   O(V + E) time and memory, for V courses and E rules.
// Change: from naive.cpp, a course that leads to no cycle is remembered as
//         cleared, and never searched again.

#include <vector>

using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
        }
        vector<State> states(numCourses, State::New);
        for (int course = 0; course < numCourses; ++course) {
            if (findsCycle(unlocks, course, states)) return false;
        }
        return true;
    }

private:
    enum class State : char { New, OnPath, Cleared };

    bool findsCycle(const vector<vector<int>>& unlocks, int course,
                    vector<State>& states) {
        if (states[course] != State::New)
            return states[course] == State::OnPath;
        states[course] = State::OnPath;
        for (int next : unlocks[course]) {
            if (findsCycle(unlocks, next, states)) return true;
        }
        states[course] = State::Cleared;
        return false;
    }
};
