// Bug:     the counts are in an array sized for the most cards, but indexed by
//          their numbers.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        vector<int> counts(20001);
        for (int card : hand) ++counts[card];
        sort(hand.begin(), hand.end());
        for (int start : hand) {
            if (counts[start] == 0) continue;
            for (int card = start; card < start + groupSize; ++card) {
                if (--counts[card] < 0) return false;
            }
        }
        return true;
    }
};
