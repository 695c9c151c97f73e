// Koko Eating Bananas by binary search in a narrow range.
//
// Idea:   rounding up wastes from 0 to under n hours in all, so the speed is
//         from total / h to total / (h - n + 1), rounded up.
// Cost:   O(n log m) time at worst, where m is the largest pile. O(1) memory.
// Change: from binary_search.cpp, the total narrows the range first.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        long long total = accumulate(piles.begin(), piles.end(), 0LL);
        long long fullHours = h - ssize(piles) + 1;
        long long low = (total + h - 1) / h;
        long long high = (total + fullHours - 1) / fullHours;
        while (low < high) {
            long long middle = low + (high - low) / 2;
            if (hoursAt(piles, middle) <= h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

private:
    long long hoursAt(const vector<int>& piles, long long speed) {
        long long hours = 0;
        for (int pile : piles) hours += (pile + speed - 1) / speed;
        return hours;
    }
};
