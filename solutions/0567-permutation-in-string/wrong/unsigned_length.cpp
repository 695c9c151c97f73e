// Bug:     the difference of the sizes is unsigned, and huge when s1 is longer.
// Verdict: RE.

#include <array>
#include <string>

using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int length = ssize(s1);
        array<int, 26> wanted{};
        for (char letter : s1) ++wanted[letter - 'a'];
        for (size_t left = 0; left <= s2.size() - s1.size(); ++left) {
            array<int, 26> window{};
            for (size_t right = left; right < left + length; ++right) {
                ++window[s2[right] - 'a'];
            }
            if (window == wanted) return true;
        }
        return false;
    }
};
