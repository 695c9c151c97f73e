// Single Number with a set of the unmatched.
//
// Idea:   a number enters the set when first seen, and its partner removes it.
// Cost:   O(n) time. O(n) memory.
// Change: from sorting.cpp, partners meet in a set, in any order.

#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        unordered_set<int> unmatched;
        for (int number : nums) {
            if (!unmatched.insert(number).second) unmatched.erase(number);
        }
        return *unmatched.begin();
    }
};
