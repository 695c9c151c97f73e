// Two Sum II by searching for each partner.
//
// Idea:   read the later numbers for the one that completes the sum.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        for (int left = 0; left < ssize(numbers); ++left) {
            int partner = target - numbers[left];
            auto match =
                find(numbers.begin() + left + 1, numbers.end(), partner);
            if (match != numbers.end()) {
                int right = match - numbers.begin();
                return {left + 1, right + 1};
            }
        }
        return {};
    }
};
