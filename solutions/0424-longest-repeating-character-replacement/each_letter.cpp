// Longest Repeating Character Replacement with a window for each letter.
//
// Idea:   choose the run's letter, and find the longest window with at most k
//         others.
// Cost:   O(26 * n) time. O(1) memory.
// Change: from naive.cpp, the window is trimmed and never rebuilt.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int longest = 0;
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            int changes = 0;
            int left = 0;
            for (int right = 0; right < ssize(s); ++right) {
                if (s[right] != letter) ++changes;
                while (changes > k) {
                    if (s[left] != letter) --changes;
                    ++left;
                }
                longest = max(longest, right - left + 1);
            }
        }
        return longest;
    }
};
