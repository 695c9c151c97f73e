// Bug:     it gives up at a number above the target, but two negative numbers
//          are both above their sum.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        for (int left = 0; left < ssize(numbers); ++left) {
            if (numbers[left] > target) break;
            int partner = target - numbers[left];
            auto match =
                lower_bound(numbers.begin() + left + 1, numbers.end(), partner);
            if (match != numbers.end() && *match == partner) {
                int right = match - numbers.begin();
                return {left + 1, right + 1};
            }
        }
        return {};
    }
};
