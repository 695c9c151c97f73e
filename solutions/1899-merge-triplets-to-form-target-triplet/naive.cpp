// Merge Triplets to Form Target Triplet by trying every three.
//
// Idea:   each position needs one supplier, so three triplets are enough. They
//         need not be different.
// Cost:   O(n^3) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        for (const vector<int>& first : triplets) {
            for (const vector<int>& second : triplets) {
                for (const vector<int>& third : triplets) {
                    auto matches = [&](int at) {
                        return max({first[at], second[at], third[at]}) ==
                               target[at];
                    };
                    if (matches(0) && matches(1) && matches(2)) return true;
                }
            }
        }
        return false;
    }
};
