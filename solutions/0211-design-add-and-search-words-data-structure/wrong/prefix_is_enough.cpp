// Bug:     a pattern is accepted when it fits only the beginning of a word.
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
        if (at == ssize(pattern)) return true;
        if (pattern[at] != '.') {
            return fits(pattern, at + 1, node->children[pattern[at] - 'a']);
        }
        for (TrieNode* child : node->children) {
            if (fits(pattern, at + 1, child)) return true;
        }
        return false;
    }
};
