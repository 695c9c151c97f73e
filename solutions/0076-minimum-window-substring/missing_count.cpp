// Minimum Window Substring with a count of missing letters.
//
// Idea:   the window covers t when nothing is missing. A letter changes that
//         count only if it is not a surplus.
// Cost:   O(n + m) time. O(A) memory for an alphabet of A letters.
// Change: from sliding_window.cpp, one number takes the place of reading the
//         table.

#include <climits>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(128);  // below zero for a surplus
        for (char letter : t) ++needed[letter];
        int missing = ssize(t);
        int start = 0;
        int shortest = INT_MAX;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            if (needed[s[right]] > 0) --missing;
            --needed[s[right]];
            while (missing == 0) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                ++needed[s[left]];
                if (needed[s[left]] > 0) ++missing;
                ++left;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }
};
