// Bug:     the constructor keeps every score, and an addition drops only one.
// Verdict: WA.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k) {
        for (int score : nums) scores.push(score);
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
