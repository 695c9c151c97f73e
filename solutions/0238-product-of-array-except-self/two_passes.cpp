// Product of Array Except Self with two running products.
//
// Idea:   write the product before each position on the way out, and multiply
//         by the product after it on the way back.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from two_tables.cpp, each table is a single variable.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = ssize(nums);
        vector<int> answer(n);
        int before = 1;
        for (int index = 0; index < n; ++index) {
            answer[index] = before;
            before *= nums[index];
        }
        int after = 1;
        for (int index = n - 1; index >= 0; --index) {
            answer[index] *= after;
            after *= nums[index];
        }
        return answer;
    }
};
