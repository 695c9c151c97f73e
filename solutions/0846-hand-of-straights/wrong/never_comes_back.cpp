// Bug:     a card with another just below it is skipped, and never looked at
//          again.
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> counts;
        for (int card : hand) ++counts[card];
        for (int top : hand) {
            if (!counts.contains(top) || counts.contains(top - 1)) continue;
            if (!deal(counts, top, groupSize)) return false;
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
