// Bug:     the length of s stands for "none found", so all of s is never the
//          answer.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(128);
        for (char letter : t) ++needed[letter];
        int missing = ssize(t);
        int start = 0;
        int shortest = ssize(s);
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
        return shortest == ssize(s) ? "" : s.substr(start, shortest);
    }
};
