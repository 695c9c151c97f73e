// Bug:     the running minimum is restored only if a number is left, so it
//          outlives an emptied stack.
// Verdict: WA.

#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) {
        numbers.push_back(val);
        smallest = min(smallest, val);
        minima.push_back(smallest);
    }

    void pop() {
        minima.pop_back();
        numbers.pop_back();
        if (!minima.empty()) smallest = minima.back();
    }

    int top() { return numbers.back(); }

    int getMin() { return minima.back(); }

private:
    vector<int> numbers;
    vector<int> minima;
    int smallest = INT_MAX;
};
