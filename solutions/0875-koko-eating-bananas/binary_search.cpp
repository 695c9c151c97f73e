// Koko Eating Bananas by binary search on the speed.
//
// Idea:   every speed above one that is enough is enough too.
// Cost:   O(n log m) time, where m is the largest pile. O(1) memory.
// Change: from naive.cpp, one check rules out half of the speeds.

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
