// Bug:     each call copies a max-heap of all the scores, and pops its way down
//          to place k.
// Verdict: TLE.

#include <queue>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums)
        : place(k), scores(nums.begin(), nums.end()) {}

    int add(int val) {
        scores.push(val);
        priority_queue<int> rest = scores;
        for (int passed = 1; passed < place; ++passed) rest.pop();
        return rest.top();
    }

private:
    int place;
    priority_queue<int> scores;
};
