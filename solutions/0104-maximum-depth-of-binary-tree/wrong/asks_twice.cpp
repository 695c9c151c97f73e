// Bug:     the deeper subtree is measured again after the comparison, so every
//          level doubles the work.
// Verdict: TLE.

class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        if (maxDepth(root->left) > maxDepth(root->right)) {
            return 1 + maxDepth(root->left);
        }
        return 1 + maxDepth(root->right);
    }
};
