// Bug:     it stores each number's distance from the minimum, which may not fit
//          an int.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) {
        if (gaps.empty()) smallest = val;
        gaps.push_back(val - smallest);
        smallest = min(smallest, val);
    }

    void pop() {
        if (gaps.back() < 0) smallest -= gaps.back();
        gaps.pop_back();
    }

    int top() { return smallest + max(gaps.back(), 0); }

    int getMin() { return smallest; }

private:
    vector<int> gaps;
    int smallest = 0;
};
