// Bug:     only one of the two is compared on each side, as if p were always
//          the smaller.
// Verdict: WA.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        while (root) {
            if (q->val < root->val) {
                root = root->left;
            } else if (p->val > root->val) {
                root = root->right;
            } else {
                return root;
            }
        }
        return nullptr;
    }
};
