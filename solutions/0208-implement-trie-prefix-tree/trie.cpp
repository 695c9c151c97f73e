// Implement Trie (Prefix Tree) with a tree of letters.
//
// Idea:   each node is a prefix, and its children are that prefix with one more
//         letter.
// Cost:   O(L) time a call, for L letters. At most one node for each letter
//         inserted.
// Change: from sorted_set.cpp, a lookup reads each letter once, however many
//         words there are.

#include <array>
#include <deque>
#include <string>

using namespace std;

class Trie {
public:
    void insert(string word) {
        TrieNode* node = root;
        for (char letter : word) {
            TrieNode*& child = node->children[letter - 'a'];
            if (!child) child = &nodes.emplace_back();
            node = child;
        }
        node->isWord = true;
    }

    bool search(string word) {
        TrieNode* node = follow(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) { return follow(prefix) != nullptr; }

private:
    struct TrieNode {
        array<TrieNode*, 26> children{};
        bool isWord = false;
    };

    deque<TrieNode> nodes;  // owns them, and never moves one as it grows
    TrieNode* root = &nodes.emplace_back();

    TrieNode* follow(const string& text) {
        TrieNode* node = root;
        for (char letter : text) {
            node = node->children[letter - 'a'];
            if (!node) break;
        }
        return node;
    }
};
