// Bug:     it tests every substring from scratch, even those that hold a known
//          repeat.
// Verdict: TLE.

#include <algorithm>
#include <set>
#include <string>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int longest = 0;
        for (int left = 0; left < ssize(s); ++left) {
            for (int right = left; right < ssize(s); ++right) {
                set<char> kinds(s.begin() + left, s.begin() + right + 1);
                int length = right - left + 1;
                if (ssize(kinds) == length) longest = max(longest, length);
            }
        }
        return longest;
    }
};
