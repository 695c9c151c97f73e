// Bug:     it loops while the carry is above 0, and an int's may be below.
// Verdict: WA.

class Solution {
public:
    int getSum(int a, int b) {
        while (b > 0) {
            const int shared = a & b;
            a ^= b;
            b = shared << 1;
        }
        return a;
    }
};
