// Bug:     a right child is counted at once, before the nodes on its left.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<TreeNode*> waiting;
        for (TreeNode* at = root; at; at = at->left) waiting.push_back(at);
        TreeNode* node = root;
        for (; k > 0 && !waiting.empty(); --k) {
            node = waiting.back();
            waiting.pop_back();
            if (node->right) waiting.push_back(node->right);
        }
        return node ? node->val : -1;
    }
};
