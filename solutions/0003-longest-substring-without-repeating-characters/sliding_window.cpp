// Longest Substring Without Repeating Characters with a sliding window.
//
// Idea:   before a character enters, drop from the left until its earlier copy
//         has gone.
// Cost:   O(n) time. O(A) memory for an alphabet of A characters.
// Change: from naive.cpp, the window is trimmed and never rebuilt.

#include <algorithm>
#include <array>
#include <string>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<bool, 128> isInWindow{};
        int longest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            while (isInWindow[s[right]]) {
                isInWindow[s[left]] = false;
                ++left;
            }
            isInWindow[s[right]] = true;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
