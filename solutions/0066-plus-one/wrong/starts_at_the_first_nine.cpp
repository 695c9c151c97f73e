// Bug:     it takes the first 9 for the start of the nines at the end.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        const auto nine = ranges::find(digits, 9);
        fill(nine, digits.end(), 0);
        if (nine == digits.begin()) {
            digits.insert(nine, 1);
        } else {
            ++*(nine - 1);
        }
        return digits;
    }
};
