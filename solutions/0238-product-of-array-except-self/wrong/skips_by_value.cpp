// Bug:     it leaves out every number that equals the current one, and not just
//          the one at its position.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> answer(nums.size(), 1);
        for (int index = 0; index < ssize(nums); ++index) {
            for (int number : nums) {
                if (number != nums[index]) answer[index] *= number;
            }
        }
        return answer;
    }
};
