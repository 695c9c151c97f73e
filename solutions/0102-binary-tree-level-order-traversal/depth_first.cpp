// Binary Tree Level Order Traversal in one depth-first walk.
//
// Idea:   going left before right meets the nodes of each row in order.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from naive.cpp, one walk fills all the rows.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        collect(root, 0, rows);
        return rows;
    }

private:
    void collect(TreeNode* node, int depth, vector<vector<int>>& rows) {
        if (!node) return;
        if (depth == ssize(rows)) rows.emplace_back();
        rows[depth].push_back(node->val);
        collect(node->left, depth + 1, rows);
        collect(node->right, depth + 1, rows);
    }
};
