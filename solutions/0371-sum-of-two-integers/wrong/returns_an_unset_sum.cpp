// Bug:     the sum is set only inside the loop, which never runs if b is 0.
// Verdict: WA.

class Solution {
public:
    int getSum(int a, int b) {
        int sum = 0;
        while (b != 0) {
            sum = a ^ b;
            b = (a & b) << 1;
            a = sum;
        }
        return sum;
    }
};
