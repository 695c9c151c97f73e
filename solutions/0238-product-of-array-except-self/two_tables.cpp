// Product of Array Except Self with prefix and suffix products.
//
// Idea:   the product before a position is its neighbour's times one number,
//         and so is the product after it.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, each product is built on the one beside it.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = ssize(nums);
        vector<int> before(n, 1);
        for (int index = 1; index < n; ++index) {
            before[index] = before[index - 1] * nums[index - 1];
        }
        vector<int> after(n, 1);
        for (int index = n - 2; index >= 0; --index) {
            after[index] = after[index + 1] * nums[index + 1];
        }
        vector<int> answer(n);
        for (int index = 0; index < n; ++index) {
            answer[index] = before[index] * after[index];
        }
        return answer;
    }
};
