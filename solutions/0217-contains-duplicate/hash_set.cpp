// Contains Duplicate with a hash set.
//
// Idea:   a number that cannot be inserted has come before.
// Cost:   O(n) time on average. O(n) memory.
// Change: from sorting.cpp, hashing brings equal numbers together.

#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            bool isNew = seen.insert(number).second;
            if (!isNew) return true;
        }
        return false;
    }
};
