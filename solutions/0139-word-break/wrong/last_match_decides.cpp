// Bug:     each matching word overwrites the entry, so a later no undoes a yes.
// Verdict: WA.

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
                canCut[start] = canCut[start + word.size()];
            }
        }
        return canCut[0];
    }
};
