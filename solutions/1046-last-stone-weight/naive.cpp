// Last Stone Weight by scanning the pile.
//
// Idea:   play the rounds out, and search for each heaviest stone.
// Cost:   O(n^2) time. O(1) memory, as it uses up the input.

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
        return stones.empty() ? 0 : stones.front();
    }

private:
    int takeHeaviest(vector<int>& pile) {
        auto heaviest = max_element(pile.begin(), pile.end());
        int weight = *heaviest;
        pile.erase(heaviest);
        return weight;
    }
};
