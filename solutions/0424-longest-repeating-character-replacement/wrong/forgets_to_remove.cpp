// Bug:     a letter that leaves the window is still counted.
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
            while (right - left + 1 - *max_element(counts, counts + 26) > k) {
                ++left;
            }
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
