// Bug:     the running products are floats, which hold only 24 bits exactly.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = ssize(nums);
        vector<int> answer(n);
        float before = 1;
        for (int index = 0; index < n; ++index) {
            answer[index] = before;
            before *= nums[index];
        }
        float after = 1;
        for (int index = n - 1; index >= 0; --index) {
            answer[index] *= after;
            after *= nums[index];
        }
        return answer;
    }
};
