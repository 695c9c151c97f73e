// Binary Tree Level Order Traversal with a queue.
//
// Idea:   at the start of each round, the queue holds exactly one level.
// Cost:   O(n) time. O(w) memory, where the widest level w may be n / 2.
// Change: from depth_first.cpp, each row is finished before the next starts.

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
