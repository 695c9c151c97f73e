// Word Break by recursion that remembers.
//
// Idea:   an index that failed once will fail again. A success needs no record,
//         because it ends the search.
// Cost:   O(n * w * k) time for w words of up to k letters. O(n) memory.
// Change: from naive.cpp, each index is searched only once.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        hasFailed.assign(s.size(), false);
        return canCutFrom(s, wordDict, 0);
    }

private:
    vector<char> hasFailed;

    bool canCutFrom(const string& s, const vector<string>& wordDict,
                    int start) {
        if (start == ssize(s)) return true;
        if (hasFailed[start]) return false;
        for (const string& word : wordDict) {
            if (s.compare(start, word.size(), word) != 0) continue;
            if (canCutFrom(s, wordDict, start + ssize(word))) return true;
        }
        hasFailed[start] = true;
        return false;
    }
};
