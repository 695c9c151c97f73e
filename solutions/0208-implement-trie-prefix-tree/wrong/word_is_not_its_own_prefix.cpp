// Bug:     the prefixes stop one letter short of the whole word.
// Verdict: WA.

#include <string>
#include <unordered_set>

using namespace std;

class Trie {
public:
    void insert(string word) {
        for (int length = 1; length < ssize(word); ++length) {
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
