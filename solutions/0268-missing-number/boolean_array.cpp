// Missing Number with a flag for each candidate.
//
// Idea:   tick off what is there, and find the flag that is not set.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a lookup takes the place of each search.

#include <vector>

using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        vector<char> isPresent(nums.size() + 1);
        for (int number : nums) isPresent[number] = true;
        int missing = 0;
        while (isPresent[missing]) ++missing;
        return missing;
    }
};
