// Bug:     a triplet is credited only with the first position that it matches.
// Verdict: WA.

#include <array>
#include <vector>

using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        array<bool, 3> isMatched = {};
        for (const vector<int>& triplet : triplets) {
            if (!fits(triplet, target)) continue;
            for (int at = 0; at < 3; ++at) {
                if (triplet[at] == target[at]) {
                    isMatched[at] = true;
                    break;
                }
            }
            if (isMatched[0] && isMatched[1] && isMatched[2]) return true;
        }
        return false;
    }

private:
    bool fits(const vector<int>& triplet, const vector<int>& target) {
        return triplet[0] <= target[0] && triplet[1] <= target[1] &&
               triplet[2] <= target[2];
    }
};
