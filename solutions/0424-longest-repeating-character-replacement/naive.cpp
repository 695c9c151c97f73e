// Longest Repeating Character Replacement from every start.
//
// Idea:   a stretch needs a change for each letter but its commonest. Extend it
//         until that is more than k.
// Cost:   O(n^2) time. O(1) memory: 26 counts.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int longest = 0;
        for (int left = 0; left < ssize(s); ++left) {
            int counts[26] = {};
            int highest = 0;
            for (int right = left; right < ssize(s); ++right) {
                highest = max(highest, ++counts[s[right] - 'A']);
                if (right - left + 1 - highest > k) break;
                longest = max(longest, right - left + 1);
            }
        }
        return longest;
    }
};
