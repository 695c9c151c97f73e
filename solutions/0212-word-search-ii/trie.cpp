// Word Search II with a trie of the words.
//
// Idea:   a path on the board goes on only while it is also a path in the trie.
// Cost:   O(w * L + c * 3^L) time for w words of L letters and c cells.
//         O(w * L) memory.
// Change: from naive.cpp, one search looks for all the words.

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
                if (!child) child = &nodes.emplace_back();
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
    }
};
