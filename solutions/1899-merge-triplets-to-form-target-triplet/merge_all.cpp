// Merge Triplets to Form Target Triplet by merging all that fit.
//
// Idea:   a triplet above the target anywhere is useless, and any other is
//         harmless.
// Cost:   O(n) time. O(1) memory.
// Change: from naive.cpp, each triplet is judged alone, so nothing is searched.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const vector<int>& triplet : triplets) {
            if (!fits(triplet, target)) continue;
            for (int at = 0; at < 3; ++at) {
                merged[at] = max(merged[at], triplet[at]);
            }
        }
        return merged == target;
    }

private:
    bool fits(const vector<int>& triplet, const vector<int>& target) {
        return triplet[0] <= target[0] && triplet[1] <= target[1] &&
               triplet[2] <= target[2];
    }
};
