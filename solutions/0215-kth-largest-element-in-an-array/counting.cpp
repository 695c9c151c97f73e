// Kth Largest Element in an Array by counting.
//
// Idea:   there are few possible values, so tally them and walk down from the
//         highest until k numbers have gone by.
// Cost:   O(n + r) time and O(r) memory, for the r = 20,001 possible values.
// Change: from quickselect.cpp, values are used as indices and never compared.

#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        vector<int> tally(2 * kLimit + 1);
        for (int number : nums) ++tally[number + kLimit];
        for (int value = kLimit;; --value) {
            k -= tally[value + kLimit];
            if (k <= 0) return value;
        }
    }

private:
    static constexpr int kLimit = 10'000;
};
