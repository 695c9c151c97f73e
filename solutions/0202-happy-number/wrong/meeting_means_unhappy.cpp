// Bug:     it gives up whenever the walkers meet, though they may meet at 1.
// Verdict: WA, on powers of ten.

class Solution {
public:
    bool isHappy(int n) {
        int slow = n;
        int fast = n;
        while (true) {
            slow = step(slow);
            fast = step(step(fast));
            if (slow == fast) return false;
            if (fast == 1) return true;
        }
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
