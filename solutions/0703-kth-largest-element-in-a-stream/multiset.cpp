// Kth Largest Element in a Stream with a multiset.
//
// Idea:   a score below place k never returns, and the answer is the lowest of
//         the rest.
// Cost:   O(log k) time for each score. O(k) memory.
// Change: from insertion.cpp, only k scores are kept, in a tree that need not
//         shift them.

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
    multiset<int> scores;
};
