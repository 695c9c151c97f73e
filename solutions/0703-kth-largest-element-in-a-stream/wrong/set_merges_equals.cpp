// Bug:     a set keeps only one of several equal scores.
// Verdict: WA.

#include <set>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k) {
        for (int score : nums) add(score);
    }

    int add(int val) {
        scores.insert(val);
        if (ssize(scores) > place) scores.erase(scores.begin());
        return *scores.begin();
    }

private:
    int place;
    set<int> scores;
};
