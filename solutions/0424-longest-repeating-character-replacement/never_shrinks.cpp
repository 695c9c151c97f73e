// Longest Repeating Character Replacement with a window that never shrinks.
//
// Idea:   only a higher count than ever before can give a longer run. Until one
//         comes, slide the window at its best length.
// Cost:   O(n) time. O(1) memory: 26 counts.
// Change: from sliding_window.cpp, the highest count is never lowered.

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
        return ssize(s) - left;
    }
};
