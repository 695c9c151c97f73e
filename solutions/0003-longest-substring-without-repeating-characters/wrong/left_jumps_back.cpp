// Bug:     a copy from before the window pulls the left end back.
// Verdict: WA.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int longest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            if (lastSeen[s[right]] >= 0) left = lastSeen[s[right]] + 1;
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
