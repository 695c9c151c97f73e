// Kth Largest Element in a Stream with a sorted vector.
//
// Idea:   if the scores stay sorted from the highest, place k can be read at
//         once.
// Cost:   O(n) time for an addition. O(n) memory.
// Change: from naive.cpp, only the new score is put in its place.

#include <algorithm>
#include <functional>
#include <vector>

using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : place(k), scores(nums) {
        sort(scores.begin(), scores.end(), greater<>());
    }

    int add(int val) {
        auto at = upper_bound(scores.begin(), scores.end(), val, greater<>());
        scores.insert(at, val);
        return scores[place - 1];
    }

private:
    int place;
    vector<int> scores;
};
