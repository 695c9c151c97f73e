// Two Sum II by closing in from both ends.
//
// Idea:   a sum that is too low rules out the left number, and one that is too
//         high the right.
// Cost:   O(n) time. O(1) memory.
// Change: from binary_search.cpp, the partner only ever falls, so a pointer can
//         follow it.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        int left = 0;
        int right = ssize(numbers) - 1;
        while (left < right) {
            int sum = numbers[left] + numbers[right];
            if (sum == target) return {left + 1, right + 1};
            if (sum < target) {
                ++left;
            } else {
                --right;
            }
        }
        return {};
    }
};
