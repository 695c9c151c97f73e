// Bug:     it searches only from course 0, and misses a cycle elsewhere.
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
        vector<State> states(numCourses, State::New);
        return !findsCycle(unlocks, 0, states);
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
