// Bug:     erasing a weight from a multiset removes every stone of that weight.
// Verdict: WA.

#include <iterator>
#include <set>
#include <vector>

using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        multiset<int> pile(stones.begin(), stones.end());
        while (pile.size() > 1) {
            int first = *pile.rbegin();
            int second = *next(pile.rbegin());
            pile.erase(first);
            pile.erase(second);
            if (first != second) pile.insert(first - second);
        }
        return pile.empty() ? 0 : *pile.begin();
    }
};
