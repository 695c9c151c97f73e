// Bug:     a letter that already matches endWord is never changed, though the
//          way may lead round.
// Verdict: WA.

#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        vector<string> layer = {beginWord};
        for (int length = 2; !layer.empty(); ++length) {
            vector<string> next;
            for (string word : layer) {
                for (int at = 0; at < ssize(word); ++at) {
                    char& letter = word[at];
                    if (letter == endWord[at]) continue;
                    char original = letter;
                    for (letter = 'a'; letter <= 'z'; ++letter) {
                        if (unused.erase(word) == 0) continue;
                        if (word == endWord) return length;
                        next.push_back(word);
                    }
                    letter = original;
                }
            }
            layer = std::move(next);
        }
        return 0;
    }
};
