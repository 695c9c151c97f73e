// Kth Largest Element in a Stream with a min-heap.
//
// Idea:   a score below place k never returns, and the answer is the lowest of
//         the rest.
// Cost:   O(log k) time for each score. O(k) memory.
// Change: from multiset.cpp, only the lowest score is kept in its place.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k) {
        for (int score : nums) add(score);
    }

    int add(int val) {
        scores.push(val);
        if (ssize(scores) > place) scores.pop();
        return scores.top();
    }

private:
    int place;
    priority_queue<int, vector<int>, greater<>> scores;
};
