// Permutation in String with a window of fixed length.
//
// Idea:   moving the window on changes only two of its counts.
// Cost:   O(26 * n + m) time, where s1 has m letters and s2 has n. O(1) memory.
// Change: from naive.cpp, the counts are adjusted and never rebuilt.

#include <array>
#include <string>

using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int length = ssize(s1);
        array<int, 26> wanted{};
        for (char letter : s1) ++wanted[letter - 'a'];
        array<int, 26> window{};
        for (int right = 0; right < ssize(s2); ++right) {
            ++window[s2[right] - 'a'];
            if (right >= length) --window[s2[right - length] - 'a'];
            if (window == wanted) return true;
        }
        return false;
    }
};
