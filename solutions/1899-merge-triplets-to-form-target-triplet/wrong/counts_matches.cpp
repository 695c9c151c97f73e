// Bug:     it counts three matches, which may all be in one position.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        int matches = 0;
        for (const vector<int>& triplet : triplets) {
            if (!fits(triplet, target)) continue;
            for (int at = 0; at < 3; ++at) {
                if (triplet[at] == target[at]) ++matches;
            }
            if (matches >= 3) return true;
        }
        return false;
    }

private:
    bool fits(const vector<int>& triplet, const vector<int>& target) {
        return triplet[0] <= target[0] && triplet[1] <= target[1] &&
               triplet[2] <= target[2];
    }
};
