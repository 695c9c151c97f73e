// Bug:     the window slides, but its letters are counted afresh at every step.
// Verdict: TLE.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            int counts[26] = {};
            for (int index = left; index <= right; ++index) {
                ++counts[s[index] - 'A'];
            }
            if (right - left + 1 - *max_element(counts, counts + 26) > k)
                ++left;
        }
        return ssize(s) - left;
    }
};
