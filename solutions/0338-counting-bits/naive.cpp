// Counting Bits one number at a time.
//
// Idea:   add up a number's bits as they are shifted out.
// Cost:   O(n log n) time. O(1) memory beside the answer.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int number = 1; number <= n; ++number) {
            for (int rest = number; rest != 0; rest >>= 1) {
                ones[number] += rest & 1;
            }
        }
        return ones;
    }
};
