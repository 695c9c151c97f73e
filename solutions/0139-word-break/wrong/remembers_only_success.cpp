// Bug:     in a memo of bool, false also means "not yet known", so a failure is
//          never remembered.
// Verdict: TLE.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        canCut.assign(s.size(), false);
        return canCutFrom(s, wordDict, 0);
    }

private:
    vector<bool> canCut;

    bool canCutFrom(const string& s, const vector<string>& wordDict,
                    int start) {
        if (start == ssize(s)) return true;
        if (canCut[start]) return true;
        for (const string& word : wordDict) {
            if (s.compare(start, word.size(), word) != 0) continue;
            if (canCutFrom(s, wordDict, start + ssize(word)))
                return canCut[start] = true;
        }
        return false;
    }
};
