// Bug:     when the larger half needs a number, it takes the new one without
//          a look at the smaller half.
// Verdict: WA.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) {
        if (lower.size() == upper.size()) {
            if (upper.empty()) {
                lower.push(num);
                return;
            }
            upper.push(num);
            lower.push(upper.top());
            upper.pop();
        } else {
            upper.push(num);
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;
};
