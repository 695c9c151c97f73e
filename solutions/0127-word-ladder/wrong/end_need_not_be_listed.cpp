// Bug:     it steps onto endWord without checking that the list has it.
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

        unordered_set<string> layer = {beginWord}, goal = {endWord};
        for (int length = 2; !layer.empty(); ++length) {
            if (layer.size() > goal.size()) swap(layer, goal);
            unordered_set<string> next;
            for (string word : layer) {
                for (char& letter : word) {
                    char original = letter;
                    for (letter = 'a'; letter <= 'z'; ++letter) {
                        if (goal.contains(word)) return length;
                        if (unused.erase(word) != 0) next.insert(word);
                    }
                    letter = original;
                }
            }
            layer = std::move(next);
        }
        return 0;
    }
};
