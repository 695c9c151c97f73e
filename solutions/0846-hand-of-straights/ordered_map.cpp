// Hand of Straights with counts in order.
//
// Idea:   the first key is the lowest card left, and it must start a straight.
// Cost:   O(n log n) time. O(n) memory.
// Change: from naive.cpp, a lookup takes the place of the scan.

#include <map>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> counts;
        for (int card : hand) ++counts[card];
        while (!counts.empty()) {
            int start = counts.begin()->first;
            for (int card = start; card < start + groupSize; ++card) {
                if (!counts.contains(card)) return false;
                if (--counts[card] == 0) counts.erase(card);
            }
        }
        return true;
    }
};
