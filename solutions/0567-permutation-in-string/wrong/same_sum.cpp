// Bug:     it compares the sums of the letters, which other stretches share
//          too.
// Verdict: WA.

#include <numeric>
#include <string>

using namespace std;

class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        int length = ssize(s1);
        int missing = accumulate(s1.begin(), s1.end(), 0);
        for (int right = 0; right < ssize(s2); ++right) {
            missing -= s2[right];
            if (right >= length) missing += s2[right - length];
            if (missing == 0) return true;
        }
        return false;
    }
};
