// Bug:     the flags have room for the result of any step, but not for n
//          itself.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    bool isHappy(int n) {
        vector<char> isSeen(1000);
        for (; !isSeen[n]; n = step(n)) isSeen[n] = true;
        return n == 1;
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
