// Bug:     it returns any speed that takes exactly h hours, though a lower one
//          may too.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1;
        int high = *max_element(piles.begin(), piles.end());
        while (low < high) {
            int middle = low + (high - low) / 2;
            long long hours = hoursAt(piles, middle);
            if (hours == h) return middle;
            if (hours < h) {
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
