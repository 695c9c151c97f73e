// Bug:     it returns the highest count plus k, which may be longer than the
//          string.
// Verdict: WA.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int counts[26] = {};
        int highest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            highest = max(highest, ++counts[s[right] - 'A']);
            if (right - left + 1 - highest > k) {
                --counts[s[left] - 'A'];
                ++left;
            }
        }
        return highest + k;
    }
};
