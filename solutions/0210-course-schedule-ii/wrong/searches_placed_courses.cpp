// Bug:     a placed course is not placed twice, but all below it is searched
//          again, along every path.
// Verdict: TLE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const auto& rule : prerequisites) {
            needs[rule[0]].push_back(rule[1]);
        }
        vector<State> states(numCourses, State::New);
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (!place(needs, course, states, order)) return {};
        }
        return order;
    }

private:
    enum class State : char { New, Started, Placed };

    bool place(const vector<vector<int>>& needs, int course,
               vector<State>& states, vector<int>& order) {
        if (states[course] == State::Started) return false;
        bool isNew = states[course] == State::New;
        states[course] = State::Started;
        for (int needed : needs[course]) {
            if (!place(needs, needed, states, order)) return false;
        }
        states[course] = State::Placed;
        if (isNew) order.push_back(course);
        return true;
    }
};
