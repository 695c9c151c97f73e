// Bug:     a null root is put into the queue.
// Verdict: RE.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        queue<TreeNode*> pending;
        pending.push(root);
        while (!pending.empty()) {
            rows.emplace_back();
            for (int count = ssize(pending); count > 0; --count) {
                TreeNode* node = pending.front();
                pending.pop();
                rows.back().push_back(node->val);
                if (node->left) pending.push(node->left);
                if (node->right) pending.push(node->right);
            }
        }
        return rows;
    }
};
