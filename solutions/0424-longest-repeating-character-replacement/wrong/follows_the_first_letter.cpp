// Bug:     it keeps the window's first letter, which may be one to change.
// Verdict: WA.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int counts[26] = {};
        int longest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            ++counts[s[right] - 'A'];
            while (right - left + 1 - counts[s[left] - 'A'] > k) {
                --counts[s[left] - 'A'];
                ++left;
            }
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
