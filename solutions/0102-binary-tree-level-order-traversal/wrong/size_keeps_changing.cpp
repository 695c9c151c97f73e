// Bug:     a row's length is tested against the queue's size, which changes as
//          the row is read.
// Verdict: WA.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        queue<TreeNode*> pending;
        if (root) pending.push(root);
        while (!pending.empty()) {
            rows.emplace_back();
            for (int count = 0; count < ssize(pending); ++count) {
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
