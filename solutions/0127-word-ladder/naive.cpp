// Word Ladder by comparing words.
//
// Idea:   breadth-first search, in which a word's neighbours are found by going
//         through the list.
// Cost:   O(n^2 * L) time for n words of length L. O(n * L) memory.

#include <string>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        vector<bool> isUsed(wordList.size());
        vector<string> layer = {beginWord};
        for (int length = 2; !layer.empty(); ++length) {
            vector<string> next;
            for (const string& word : layer) {
                for (int index = 0; index < ssize(wordList); ++index) {
                    if (isUsed[index] || !isStep(word, wordList[index]))
                        continue;
                    if (wordList[index] == endWord) return length;
                    isUsed[index] = true;
                    next.push_back(wordList[index]);
                }
            }
            layer = std::move(next);
        }
        return 0;
    }

private:
    bool isStep(const string& one, const string& other) {
        int changes = 0;
        for (int at = 0; at < ssize(one) && changes < 2; ++at) {
            if (one[at] != other[at]) ++changes;
        }
        return changes == 1;
    }
};
