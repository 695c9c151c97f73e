// Bug:     a score that does not beat the top is ignored, even while the heap
//          is short of k.
// Verdict: WA.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k) {
        for (int score : nums) {
            scores.push(score);
            if (ssize(scores) > k) scores.pop();
        }
    }

    int add(int val) {
        if (!scores.empty() && val <= scores.top()) return scores.top();
        scores.push(val);
        if (ssize(scores) > place) scores.pop();
        return scores.top();
    }

private:
    int place;
    priority_queue<int, vector<int>, greater<>> scores;
};
