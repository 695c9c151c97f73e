// Hand of Straights by scanning the sorted hand.
//
// Idea:   the lowest card left must start a straight, so look for its other
//         cards.
// Cost:   O(n^2) time. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        sort(hand.begin(), hand.end());
        vector<char> isDealt(hand.size());
        for (int lowest = 0; lowest < ssize(hand); ++lowest) {
            if (isDealt[lowest]) continue;
            int found = 0;
            for (int index = lowest; index < ssize(hand) && found < groupSize;
                 ++index) {
                if (isDealt[index] || hand[index] != hand[lowest] + found)
                    continue;
                isDealt[index] = true;
                ++found;
            }
            if (found < groupSize) return false;
        }
        return true;
    }
};
