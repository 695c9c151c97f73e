// Bug:     each of a word's 260 changes is looked for by a scan of the list.
// Verdict: TLE.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        vector<string> layer = {beginWord};
        for (int length = 2; !layer.empty(); ++length) {
            vector<string> next;
            for (string word : layer) {
                for (char& letter : word) {
                    char original = letter;
                    for (letter = 'a'; letter <= 'z'; ++letter) {
                        auto found = ranges::find(wordList, word);
                        if (found == wordList.end()) continue;
                        wordList.erase(found);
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
