// Bug:     there is room for 1,000 rows, but a path may have 2,000.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows(1000);
        collect(root, 0, rows);
        erase(rows, vector<int>());
        return rows;
    }

private:
    void collect(TreeNode* node, int depth, vector<vector<int>>& rows) {
        if (!node) return;
        rows[depth].push_back(node->val);
        collect(node->left, depth + 1, rows);
        collect(node->right, depth + 1, rows);
    }
};
