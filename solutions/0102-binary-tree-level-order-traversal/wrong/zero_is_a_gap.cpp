// Bug:     0 stands for a missing node and is dropped, but a node may hold it.
// Verdict: WA.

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
        if (node->val) rows[depth].push_back(node->val);
        collect(node->left, depth + 1, rows);
        collect(node->right, depth + 1, rows);
    }
};
