// Bug:     an insertion clears the flag of each node that it passes.
// Verdict: WA.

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
            node->isWord = false;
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

    deque<TrieNode> nodes;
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
