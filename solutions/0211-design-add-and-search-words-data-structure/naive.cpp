// Design Add and Search Words Data Structure by comparing with each word.
//
// Idea:   only a word of the pattern's length can fit, so try each of those.
// Cost:   for n words of L letters, O(L) time to add and O(n * L) to search.
//         O(n * L) memory.

#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class WordDictionary {
public:
    void addWord(string word) { byLength[word.size()].push_back(word); }

    bool search(string word) {
        for (const string& stored : byLength[word.size()]) {
            if (fits(word, stored)) return true;
        }
        return false;
    }

private:
    unordered_map<size_t, vector<string>> byLength;

    bool fits(const string& pattern, const string& stored) {
        for (int at = 0; at < ssize(pattern); ++at) {
            if (pattern[at] != '.' && pattern[at] != stored[at]) return false;
        }
        return true;
    }
};
