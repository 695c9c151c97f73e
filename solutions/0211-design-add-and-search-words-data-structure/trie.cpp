// Design Add and Search Words Data Structure with a trie.
//
// Idea:   a letter leads to one child, and a dot to any of them.
// Cost:   for L letters and d dots, O(L) time to add and O(26^d * L) to search.
//         At most one node for each letter added.
// Change: from naive.cpp, words that begin alike are ruled out together.

#include <array>
#include <deque>
#include <string>

using namespace std;

class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = root;
        for (char letter : word) {
            TrieNode*& child = node->children[letter - 'a'];
            if (!child) child = &nodes.emplace_back();
            node = child;
        }
        node->isWord = true;
    }

    bool search(string word) { return fits(word, 0, root); }

private:
    struct TrieNode {
        array<TrieNode*, 26> children{};
        bool isWord = false;
    };

    deque<TrieNode> nodes;  // owns them, and never moves one as it grows
    TrieNode* root = &nodes.emplace_back();

    // Whether the pattern, from `at` on, leads from `node` to a word's end.
    bool fits(const string& pattern, int at, TrieNode* node) {
        if (!node) return false;
        if (at == ssize(pattern)) return node->isWord;
        if (pattern[at] != '.') {
            return fits(pattern, at + 1, node->children[pattern[at] - 'a']);
        }
        for (TrieNode* child : node->children) {
            if (fits(pattern, at + 1, child)) return true;
        }
        return false;
    }
};
