// Bug:     the product of two differences does not fit an int.
// Verdict: WA.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        while (true) {
            int product = 1LL * (root->val - p->val) * (root->val - q->val);
            if (product <= 0) return root;
            root = p->val < root->val ? root->left : root->right;
        }
    }
};
