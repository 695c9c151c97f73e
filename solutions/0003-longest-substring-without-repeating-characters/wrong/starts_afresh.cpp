// Bug:     at a repeat it drops the whole window, and not just the part up to
//          the earlier copy.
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
            if (lastSeen[s[right]] >= left) left = right;
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
