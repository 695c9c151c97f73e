// Two Sum II by binary search.
//
// Idea:   the later numbers are sorted, so halving finds the partner.
// Cost:   O(n log n) time. O(1) memory.
// Change: from naive.cpp, lower_bound takes the place of find.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        for (int left = 0; left < ssize(numbers); ++left) {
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
