// Bug:     the last stone is read even when there is none.
// Verdict: RE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        while (stones.size() > 1) {
            int first = takeHeaviest(stones);
            int second = takeHeaviest(stones);
            if (first != second) stones.push_back(first - second);
        }
        return stones.at(0);
    }

private:
    int takeHeaviest(vector<int>& pile) {
        auto heaviest = max_element(pile.begin(), pile.end());
        int weight = *heaviest;
        pile.erase(heaviest);
        return weight;
    }
};
