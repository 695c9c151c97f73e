// Bug:     a number counts as available while it is a key, even with no card
//          left.
// Verdict: WA.

#include <map>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        if (ssize(hand) % groupSize != 0) return false;
        map<int, int> counts;
        for (int card : hand) ++counts[card];
        for (auto& [start, left] : counts) {
            while (left > 0) {
                for (int card = start; card < start + groupSize; ++card) {
                    if (!counts.contains(card)) return false;
                    --counts[card];
                }
            }
        }
        return true;
    }
};
