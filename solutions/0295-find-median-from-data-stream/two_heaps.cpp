// Find Median from Data Stream with two heaps.
//
// Idea:   the middle is the largest of the smaller half, and the smallest of
//         the larger half.
// Cost:   O(log n) time to add, and O(1) to ask. O(n) memory.
// Change: from insertion.cpp, the numbers within each half are not kept in
//         order.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) {
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;  // holds the odd one, if there is one
    priority_queue<int, vector<int>, greater<>> upper;
};
