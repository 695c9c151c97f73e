// Bug:     the table has room for 'a' to 'z' only.
// Verdict: RE.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(26, -1);
        int longest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            left = max(left, lastSeen[s[right] - 'a'] + 1);
            lastSeen[s[right] - 'a'] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
