// Implement Trie (Prefix Tree) with two hash sets.
//
// Idea:   one set holds the words, and another all their prefixes.
// Cost:   for L letters, O(L^2) time and memory to insert, and O(L) time to
//         ask.

#include <string>
#include <unordered_set>

using namespace std;

class Trie {
public:
    void insert(string word) {
        for (int length = 1; length <= ssize(word); ++length) {
            prefixes.insert(word.substr(0, length));
        }
        words.insert(word);
    }

    bool search(string word) { return words.contains(word); }

    bool startsWith(string prefix) { return prefixes.contains(prefix); }

private:
    unordered_set<string> words;
    unordered_set<string> prefixes;
};
