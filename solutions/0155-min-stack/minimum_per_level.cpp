// Min Stack with a minimum beside every number.
//
// Idea:   nothing below a number changes while it is on the stack, so the
//         minimum up to it can be stored when it is pushed.
// Cost:   O(1) amortised time for each call. O(n) memory.
// Change: from naive.cpp, each push does one step of the search, and keeps it.

#include <algorithm>
#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) {
        numbers.push_back(val);
        minima.push_back(minima.empty() ? val : min(val, minima.back()));
    }

    void pop() {
        minima.pop_back();
        numbers.pop_back();
    }

    int top() { return numbers.back(); }

    int getMin() { return minima.back(); }

private:
    vector<int> numbers;
    vector<int> minima;
};
