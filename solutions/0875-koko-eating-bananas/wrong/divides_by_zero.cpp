// Bug:     the search starts at speed 0.
// Verdict: RE, if speed 1 is enough.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 0;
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
        for (int pile : piles) hours += (pile + speed - 1) / speed;
        return hours;
    }
};
