// Valid Anagram by counting each letter once.
//
// Idea:   s adds to a letter's counter and t takes from it, so all end at zero.
// Cost:   O(n) time. O(1) memory: 26 counters.
// Change: from sorting.cpp, only the size of each letter's run is kept.

#include <array>
#include <string>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> surplus{};
        for (char letter : s) ++surplus[letter - 'a'];
        for (char letter : t) --surplus[letter - 'a'];
        for (int difference : surplus) {
            if (difference != 0) return false;
        }
        return true;
    }
};
