// Bug:     it counts up from total / h, which may be far below the answer.
// Verdict: TLE.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        long long total = accumulate(piles.begin(), piles.end(), 0LL);
        int speed = (total + h - 1) / h;
        while (hoursAt(piles, speed) > h) ++speed;
        return speed;
    }

private:
    long long hoursAt(const vector<int>& piles, int speed) {
        long long hours = 0;
        for (int pile : piles) hours += (pile + speed - 1) / speed;
        return hours;
    }
};
