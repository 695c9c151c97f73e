// Hand of Straights without sorting.
//
// Idea:   any card with none just below it must start a straight, and walking
//         down from a card finds one.
// Cost:   O(n) time on average. O(n) memory.
// Change: from ordered_map.cpp, the lowest of a run serves as well as the
//         lowest of all.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> counts;
        for (int card : hand) ++counts[card];
        for (int top : hand) {
            int start = top;
            while (counts.contains(start - 1)) --start;
            for (; start <= top; ++start) {
                while (counts.contains(start)) {
                    if (!deal(counts, start, groupSize)) return false;
                }
            }
        }
        return true;
    }

private:
    bool deal(unordered_map<int, int>& counts, int start, int groupSize) {
        for (int card = start; card < start + groupSize; ++card) {
            if (!counts.contains(card)) return false;
            if (--counts[card] == 0) counts.erase(card);
        }
        return true;
    }
};
