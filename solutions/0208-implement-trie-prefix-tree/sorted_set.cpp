// Implement Trie (Prefix Tree) with a sorted set.
//
// Idea:   if any word has the prefix, so does the first word that is not before
//         it in dictionary order.
// Cost:   O(L log n) time a call, for L letters among n words. Each word is
//         stored once.
// Change: from prefix_set.cpp, the order stands in for the stored prefixes.

#include <set>
#include <string>

using namespace std;

class Trie {
public:
    void insert(string word) { words.insert(word); }

    bool search(string word) { return words.contains(word); }

    bool startsWith(string prefix) {
        auto first = words.lower_bound(prefix);
        return first != words.end() && first->starts_with(prefix);
    }

private:
    set<string> words;
};
