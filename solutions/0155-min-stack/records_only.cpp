// Min Stack with a second stack of record lows.
//
// Idea:   only a number that is at most the minimum can ever be the minimum.
// Cost:   O(1) amortised time for each call. O(n) memory.
// Change: from minimum_per_level.cpp, a larger number adds nothing to `minima`.

#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) {
        numbers.push_back(val);
        if (minima.empty() || val <= minima.back()) minima.push_back(val);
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
