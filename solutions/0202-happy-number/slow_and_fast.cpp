// Happy Number by Floyd's cycle finding.
//
// Idea:   two walkers at different speeds meet on the cycle.
// Cost:   O(log n) time. O(1) memory.
// Change: from hash_set.cpp, a second walker takes the place of the set.

class Solution {
public:
    bool isHappy(int n) {
        int slow = n;
        int fast = step(n);
        while (slow != fast) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
