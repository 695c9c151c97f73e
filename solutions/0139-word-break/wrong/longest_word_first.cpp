// Bug:     it commits to the longest word that matches, and never tries
//          another.
// Verdict: WA.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        while (!s.empty()) {
            size_t longest = 0;
            for (const string& word : wordDict) {
                if (s.starts_with(word)) longest = max(longest, word.size());
            }
            if (longest == 0) return false;
            s.erase(0, longest);
        }
        return true;
    }
};
