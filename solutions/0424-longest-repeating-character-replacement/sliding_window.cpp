// Longest Repeating Character Replacement with one window.
//
// Idea:   keep the window's commonest letter, and trim the window while more
//         than k others are in it.
// Cost:   O(26 * n) time. O(1) memory: 26 counts.
// Change: from each_letter.cpp, counts let one window serve all the letters.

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
                --counts[s[left] - 'A'];
                ++left;
            }
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
