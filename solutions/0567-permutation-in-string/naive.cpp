// Permutation in String by counting every stretch.
//
// Idea:   an anagram of s1 has its length and its letter counts.
// Cost:   O(n * m) time, where s1 has m letters and s2 has n. O(1) memory.

#include <array>
#include <string>

using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int length = ssize(s1);
        array<int, 26> wanted{};
        for (char letter : s1) ++wanted[letter - 'a'];
        for (int left = 0; left + length <= ssize(s2); ++left) {
            array<int, 26> window{};
            for (int right = left; right < left + length; ++right) {
                ++window[s2[right] - 'a'];
            }
            if (window == wanted) return true;
        }
        return false;
    }
};
