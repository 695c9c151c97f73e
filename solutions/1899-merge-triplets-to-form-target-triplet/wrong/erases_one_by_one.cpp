// Bug:     each bad triplet is erased from the vector, which moves all those
//          after it.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        for (auto place = triplets.begin(); place != triplets.end();) {
            place = fits(*place, target) ? place + 1 : triplets.erase(place);
        }
        vector<int> merged(3);
        for (const vector<int>& triplet : triplets) {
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
