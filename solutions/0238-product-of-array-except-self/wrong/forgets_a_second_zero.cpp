// Bug:     it divides, and gives each zero the product of the numbers that are
//          not zero, even when there is another zero.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int product = 1;
        bool hasZero = false;
        for (int number : nums) {
            if (number == 0) {
                hasZero = true;
            } else {
                product *= number;
            }
        }
        vector<int> answer;
        for (int number : nums) {
            if (number == 0) {
                answer.push_back(product);
            } else {
                answer.push_back(hasZero ? 0 : product / number);
            }
        }
        return answer;
    }
};
