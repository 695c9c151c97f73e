// Longest Substring Without Repeating Characters by jumping.
//
// Idea:   the window must start after the last copy of the character that
//         enters.
// Cost:   O(n) time. O(A) memory for an alphabet of A characters.
// Change: from sliding_window.cpp, the left end moves in one step.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int longest = 0;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            left = max(left, lastSeen[s[right]] + 1);
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
