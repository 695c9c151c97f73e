// Kth Largest Element in a Stream by sorting each time.
//
// Idea:   sort from the highest, and read place k.
// Cost:   O(n log n) time for an addition. O(n) memory.

#include <algorithm>
#include <functional>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k), scores(nums) {}

    int add(int val) {
        scores.push_back(val);
        sort(scores.begin(), scores.end(), greater<>());
        return scores[place - 1];
    }

private:
    int place;
    vector<int> scores;
};
