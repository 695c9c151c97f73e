// Merge Triplets to Form Target Triplet with a flag for each position.
//
// Idea:   the target can be made once each position is matched by some triplet
//         that fits.
// Cost:   O(n) time. O(1) memory.
// Change: from merge_all.cpp, flags take the place of the maxima, and the
//         search stops early.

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
                if (triplet[at] == target[at]) isMatched[at] = true;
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
