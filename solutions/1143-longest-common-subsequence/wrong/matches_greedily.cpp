// Bug:     each letter takes its first free match, which may skip over many
//          better ones.
// Verdict: WA.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int length = 0;
        size_t start = 0;
        for (char letter : text1) {
            size_t match = text2.find(letter, start);
            if (match == string::npos) continue;
            start = match + 1;
            ++length;
        }
        return length;
    }
};
