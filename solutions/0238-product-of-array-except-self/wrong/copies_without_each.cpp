// Bug:     there is one loop to see, but each turn copies and multiplies the
//          whole array.
// Verdict: TLE.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> answer;
        for (int index = 0; index < ssize(nums); ++index) {
            vector<int> others = nums;
            others[index] = 1;
            answer.push_back(accumulate(
                others.begin(), others.end(), 1,
                [](int product, int number) { return product * number; }));
        }
        return answer;
    }
};
