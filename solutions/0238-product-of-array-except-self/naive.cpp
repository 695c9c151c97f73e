// Product of Array Except Self by multiplying out both sides.
//
// Idea:   each answer is the product before its position times the product
//         after it. Working inwards keeps each within an int.
// Cost:   O(n^2) time. O(1) memory beside the answer.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = ssize(nums);
        vector<int> answer(n);
        for (int index = 0; index < n; ++index) {
            int before = 1;
            for (int left = 0; left < index; ++left) before *= nums[left];
            int after = 1;
            for (int right = n - 1; right > index; --right)
                after *= nums[right];
            answer[index] = before * after;
        }
        return answer;
    }
};
