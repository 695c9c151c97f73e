// Longest Palindromic Substring by Manacher's algorithm.
//
// Idea:   within a palindrome, a centre has at least the radius of its mirror
//         image, as far as that palindrome reaches.
// Cost:   O(n) time, as each match moves `edge` to the right. O(n) memory.
// Change: from centres.cpp, the growing starts from the mirror's radius.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        // With the gaps filled, a radius here is a whole length in s.
        string spaced = "#";
        for (char character : s) spaced += {character, '#'};
        int n = ssize(spaced);
        vector<int> radii(n);
        int anchor = 0;  // the centre of the palindrome that reaches furthest
        int edge = 0;    // its last index
        int best = 0;
        for (int centre = 0; centre < n; ++centre) {
            int radius = 0;
            if (centre < edge) {
                radius = min(radii[2 * anchor - centre], edge - centre);
            }
            while (centre - radius > 0 && centre + radius + 1 < n &&
                   spaced[centre - radius - 1] == spaced[centre + radius + 1]) {
                ++radius;
            }
            radii[centre] = radius;
            if (centre + radius > edge) {
                anchor = centre;
                edge = centre + radius;
            }
            if (radius > radii[best]) best = centre;
        }
        return s.substr((best - radii[best]) / 2, radii[best]);
    }
};
