// Bug:     it compares the sums of the letters, which other words share too.
// Verdict: WA.

#include <numeric>
#include <string>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        return accumulate(s.begin(), s.end(), 0) ==
               accumulate(t.begin(), t.end(), 0);
    }
};
