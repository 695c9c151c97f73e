// Word Break by recursion on the first word.
//
// Idea:   the string can be cut if a word matches at its start and the rest can
//         be cut.
// Cost:   O(2^n) calls, which is too slow. O(n) memory.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        return canCutFrom(s, wordDict, 0);
    }

private:
    bool canCutFrom(const string& s, const vector<string>& wordDict,
                    int start) {
        if (start == ssize(s)) return true;
        for (const string& word : wordDict) {
            if (s.compare(start, word.size(), word) != 0) continue;
            if (canCutFrom(s, wordDict, start + ssize(word))) return true;
        }
        return false;
    }
};
