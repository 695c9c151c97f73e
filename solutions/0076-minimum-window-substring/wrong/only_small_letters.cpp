// Bug:     the table has room for 'a' to 'z' only.
// Verdict: RE.

#include <climits>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(26);
        for (char letter : t) ++needed[letter - 'a'];
        int missing = ssize(t);
        int start = 0;
        int shortest = INT_MAX;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            if (needed[s[right] - 'a'] > 0) --missing;
            --needed[s[right] - 'a'];
            while (missing == 0) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                ++needed[s[left] - 'a'];
                if (needed[s[left] - 'a'] > 0) ++missing;
                ++left;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }
};
