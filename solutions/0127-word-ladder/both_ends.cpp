// Word Ladder by searching from both ends.
//
// Idea:   two searches of half the depth see fewer words than one.
// Cost:   O(n * 26 * L^2) time at worst, for n words of length L. O(n * L)
//         memory.
// Change: from change_letters.cpp, the goal is a layer too, and the smaller of
//         the two advances.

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
        if (unused.erase(endWord) == 0) return 0;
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
