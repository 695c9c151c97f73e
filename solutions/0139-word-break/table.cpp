// Word Break from the end of the string.
//
// Idea:   canCut[i] says whether the letters from index i on can be cut, and
//         needs only later entries.
// Cost:   O(n * w * k) time for w words of up to k letters. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        vector<char> canCut(s.size() + 1);
        canCut.back() = true;
        for (int start = ssize(s) - 1; start >= 0; --start) {
            for (const string& word : wordDict) {
                if (s.compare(start, word.size(), word) != 0) continue;
                if (canCut[start + word.size()]) canCut[start] = true;
            }
        }
        return canCut[0];
    }
};
