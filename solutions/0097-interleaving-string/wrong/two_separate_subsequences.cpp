// Bug:     each string is found in s3 on its own, so both may use the same
//          letters.
// Verdict: WA.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        return ranges::is_permutation(s1 + s2, s3) && isWithin(s1, s3) &&
               isWithin(s2, s3);
    }

private:
    bool isWithin(const string& part, const string& whole) {
        size_t matched = 0;
        for (char letter : whole) {
            if (matched < part.size() && part[matched] == letter) ++matched;
        }
        return matched == part.size();
    }
};
