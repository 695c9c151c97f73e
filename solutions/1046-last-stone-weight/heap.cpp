// Last Stone Weight with a max-heap.
//
// Idea:   a round needs only to take the largest item and to add one.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, the heaviest stone is always on top.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> pile(stones.begin(), stones.end());
        while (pile.size() > 1) {
            int first = takeHeaviest(pile);
            int second = takeHeaviest(pile);
            if (first != second) pile.push(first - second);
        }
        return pile.empty() ? 0 : pile.top();
    }

private:
    int takeHeaviest(priority_queue<int>& pile) {
        int weight = pile.top();
        pile.pop();
        return weight;
    }
};
