// Happy Number by knowing the cycles.
//
// Idea:   every sequence gets to 1, or to the one cycle that has 4 on it.
// Cost:   O(log n) time. O(1) memory.
// Change: from slow_and_fast.cpp, the cycle is known, and need not be found.

class Solution {
public:
    bool isHappy(int n) {
        while (n != 1 && n != 4) n = step(n);
        return n == 1;
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
