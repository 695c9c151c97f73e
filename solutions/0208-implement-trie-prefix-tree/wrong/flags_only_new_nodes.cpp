// Bug:     a word is flagged only if its last node is new, so a prefix of an
//          older word is lost.
// Verdict: WA.

#include <array>
#include <deque>
#include <string>

using namespace std;

class Trie {
public:
    void insert(string word) {
        TrieNode* node = root;
        bool isNew = false;
        for (char letter : word) {
            TrieNode*& child = node->children[letter - 'a'];
            isNew = !child;
            if (isNew) child = &nodes.emplace_back();
            node = child;
        }
        if (isNew) node->isWord = true;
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
