// Word Ladder by trying every change.
//
// Idea:   a word has only 25 * L possible neighbours. Erasing the real ones
//         from the set marks them as seen.
// Cost:   O(n * 26 * L^2) time for n words of length L. O(n * L) memory.
// Change: from naive.cpp, neighbours are made and looked up, and not searched
//         for.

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
                for (char& letter : word) {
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
