// Bug:     a stretch that fails is tried again without each of its ends, and
//          nothing is remembered. That takes O(2^n) calls.
// Verdict: TLE.

#include <algorithm>
#include <string>
#include <string_view>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) { return string(longestIn(s)); }

private:
    string_view longestIn(string_view stretch) {
        if (equal(stretch.begin(), stretch.end(), stretch.rbegin()))
            return stretch;
        string_view left = longestIn(stretch.substr(0, stretch.size() - 1));
        string_view right = longestIn(stretch.substr(1));
        return left.size() >= right.size() ? left : right;
    }
};
