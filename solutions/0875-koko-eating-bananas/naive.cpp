// Koko Eating Bananas by trying each speed.
//
// Idea:   raise the speed by one until the piles take at most h hours.
// Cost:   O(n * m) time, where m is the largest pile. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int speed = 1;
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
