// Bug:     a dot returns the result of the first child that exists.
// Verdict: WA.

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

    deque<TrieNode> nodes;
    TrieNode* root = &nodes.emplace_back();

    bool fits(const string& pattern, int at, TrieNode* node) {
        if (!node) return false;
        if (at == ssize(pattern)) return node->isWord;
        if (pattern[at] != '.') {
            return fits(pattern, at + 1, node->children[pattern[at] - 'a']);
        }
        for (TrieNode* child : node->children) {
            if (child) return fits(pattern, at + 1, child);
        }
        return false;
    }
};
