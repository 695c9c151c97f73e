// Happy Number by remembering the way.
//
// Idea:   every sequence repeats in the end, and a happy one repeats at 1.
// Cost:   O(log n) time. O(1) memory: no int visits more than about 20 numbers.

#include <unordered_set>

using namespace std;

class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (seen.insert(n).second) n = step(n);
        return n == 1;
    }

private:
    int step(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
