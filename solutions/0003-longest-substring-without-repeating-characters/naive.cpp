// Longest Substring Without Repeating Characters from every start.
//
// Idea:   from each position, read on until a character repeats.
// Cost:   O(n * A) time for an alphabet of A characters. O(A) memory.

#include <algorithm>
#include <string>
#include <unordered_set>

using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int longest = 0;
        for (int left = 0; left < ssize(s); ++left) {
            unordered_set<char> window;
            for (int right = left; right < ssize(s); ++right) {
                if (window.contains(s[right])) break;
                window.insert(s[right]);
                longest = max(longest, right - left + 1);
            }
        }
        return longest;
    }
};
