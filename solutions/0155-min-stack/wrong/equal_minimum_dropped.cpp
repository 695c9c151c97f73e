// Bug:     a second copy of the minimum is not recorded, so popping it removes
//          the record of the first.
// Verdict: RE, when that leaves no record at all.

#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) {
        numbers.push_back(val);
        if (minima.empty() || val < minima.back()) minima.push_back(val);
    }

    void pop() {
        if (numbers.back() == minima.back()) minima.pop_back();
        numbers.pop_back();
    }

    int top() { return numbers.back(); }

    int getMin() { return minima.back(); }

private:
    vector<int> numbers;
    vector<int> minima;
};
