// Permutation in String with a window that holds no spare letter.
//
// Idea:   trim the window whenever it has more of a letter than s1. If it still
//         reaches the length of s1, nothing is missing.
// Cost:   O(n + m) time, where s1 has m letters and s2 has n. O(1) memory.
// Change: from sliding_window.cpp, only the count that changed is compared.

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
        int left = 0;
        for (int right = 0; right < ssize(s2); ++right) {
            int entering = s2[right] - 'a';
            ++window[entering];
            while (window[entering] > wanted[entering]) {
                --window[s2[left] - 'a'];
                ++left;
            }
            if (right - left + 1 == length) return true;
        }
        return false;
    }
};
