// Longest Increasing Subsequence with the best end for each length.
//
// Idea:   ends[k] is the smallest number that ends a subsequence of k + 1
//         numbers. The ends rise, so a new number finds its place by halving.
// Cost:   O(n log n) time. O(n) memory.
// Change: from table.cpp, the table is indexed by length and not by position.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ends;
        for (int number : nums) {
            auto place = lower_bound(ends.begin(), ends.end(), number);
            if (place == ends.end()) {
                ends.push_back(number);
            } else {
                *place = number;
            }
        }
        return ssize(ends);
    }
};
