// Bug:     a path ends at the first word on it, so a longer word is lost.
// Verdict: WA.

#include <array>
#include <deque>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        deque<TrieNode> nodes(1);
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
        const string* word = nullptr;
    };

    void trace(vector<vector<char>>& board, int row, int column,
               TrieNode* parent, vector<string>& found) {
        if (row < 0 || row >= ssize(board)) return;
        if (column < 0 || column >= ssize(board[0])) return;
        char letter = board[row][column];
        if (letter == kUsed) return;
        TrieNode* node = parent->children[letter - 'a'];
        if (!node) return;
        if (node->word) {
            found.push_back(*node->word);
            node->word = nullptr;
            return;
        }
        board[row][column] = kUsed;
        trace(board, row - 1, column, node, found);
        trace(board, row + 1, column, node, found);
        trace(board, row, column - 1, node, found);
        trace(board, row, column + 1, node, found);
        board[row][column] = letter;
    }
};
