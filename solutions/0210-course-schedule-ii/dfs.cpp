// Course Schedule II by depth-first search.
//
// Idea:   place all that a course needs, and then the course.
// Cost:   O(V + E) time and memory, for V courses and E rules.
// Change: from kahn.cpp, the arrows are followed backwards, and recursion takes
//         the place of the counts.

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

    // False if the course turns out to wait on a cycle.
    bool place(const vector<vector<int>>& needs, int course,
               vector<State>& states, vector<int>& order) {
        if (states[course] != State::New)
            return states[course] == State::Placed;
        states[course] = State::Started;
        for (int needed : needs[course]) {
            if (!place(needs, needed, states, order)) return false;
        }
        states[course] = State::Placed;
        order.push_back(course);
        return true;
    }
};
