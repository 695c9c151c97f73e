// Bug:     words are erased wherever they occur, which breaks up other words
//          and joins letters that were apart.
// Verdict: WA.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        for (const string& word : wordDict) {
            for (size_t at = s.find(word); at != string::npos;
                 at = s.find(word)) {
                s.erase(at, word.size());
            }
        }
        return s.empty();
    }
};
