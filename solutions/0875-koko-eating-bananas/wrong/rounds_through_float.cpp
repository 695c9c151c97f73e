// Bug:     a float keeps only about seven digits of a pile.
// Verdict: WA.

#include <algorithm>
#include <cmath>
#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1;
        int high = *max_element(piles.begin(), piles.end());
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (hoursAt(piles, middle) <= h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

private:
    long long hoursAt(const vector<int>& piles, int speed) {
        long long hours = 0;
        for (int pile : piles)
            hours += static_cast<int>(ceil(static_cast<float>(pile) / speed));
        return hours;
    }
};
