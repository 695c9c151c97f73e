// Bug:     it checks that s has enough of each letter, but not that all are
//          used.
// Verdict: WA.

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
            if (difference < 0) return false;
        }
        return true;
    }
};
