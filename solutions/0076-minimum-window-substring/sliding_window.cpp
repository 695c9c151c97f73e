// Minimum Window Substring with a sliding window.
//
// Idea:   grow the window until it covers t, then trim it while it still does.
// Cost:   O(n * A + m) time for an alphabet of A letters. O(A) memory.
// Change: from naive.cpp, the window is trimmed and never rebuilt.

#include <climits>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(128);  // below zero for a surplus
        for (char letter : t) ++needed[letter];
        int start = 0;
        int shortest = INT_MAX;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            --needed[s[right]];
            while (isCovered(needed)) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                ++needed[s[left]];
                ++left;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }

private:
    bool isCovered(const vector<int>& needed) {
        for (char letter = 'A'; letter <= 'z'; ++letter) {
            if (needed[letter] > 0) return false;
        }
        return true;
    }
};
