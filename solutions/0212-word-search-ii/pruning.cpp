// Word Search II with a trie that shrinks.
//
// Idea:   a branch of the trie whose words are all found need never be entered
//         again.
// Cost:   O(w * L + c * 3^L) time for w words of L letters and c cells, and
//         often far less. O(w * L) memory.
// Change: from trie.cpp, a node that is left with no children is cut off.

#include <array>
#include <deque>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        deque<TrieNode> nodes(1);  // owns them, and never moves one
        TrieNode* root = &nodes.front();
        for (const string& word : words) {
            TrieNode* node = root;
            for (char letter : word) {
                TrieNode*& child = node->children[letter - 'a'];
                if (!child) {
                    child = &nodes.emplace_back();
                    ++node->childCount;
                }
                node = child;
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                trace(board, row, column, root, found);
            }
        }
        return found;
    }

private:
    static constexpr char kUsed = '#';

    struct TrieNode {
        array<TrieNode*, 26> children{};
        int childCount = 0;
        const string* word = nullptr;  // that ends here, until it is found
    };

    void trace(vector<vector<char>>& board, int row, int column,
               TrieNode* parent, vector<string>& found) {
        if (row < 0 || row >= ssize(board)) return;
        if (column < 0 || column >= ssize(board[0])) return;
        char letter = board[row][column];
        if (letter == kUsed) return;
        TrieNode* node = parent->children[letter - 'a'];
        if (!node) return;
        if (node->word) found.push_back(*node->word);
        node->word = nullptr;
        board[row][column] = kUsed;
        trace(board, row - 1, column, node, found);
        trace(board, row + 1, column, node, found);
        trace(board, row, column - 1, node, found);
        trace(board, row, column + 1, node, found);
        board[row][column] = letter;
        if (node->childCount == 0) {
            parent->children[letter - 'a'] = nullptr;
            --parent->childCount;
        }
    }
};
