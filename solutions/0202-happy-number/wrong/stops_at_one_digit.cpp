// Bug:     it takes every digit but 1 to be unhappy, and 7 is happy.
// Verdict: WA.

class Solution {
public:
    bool isHappy(int n) {
        while (n > 9) n = step(n);
        return n == 1;
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
