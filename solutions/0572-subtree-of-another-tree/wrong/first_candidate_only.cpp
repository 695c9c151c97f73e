// Bug:     the search ends at the first node with the right value, even if the
//          trees differ below it.
// Verdict: WA.

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) return false;
        if (root->val == subRoot->val) return isSame(root, subRoot);
        return isSubtree(root->left, subRoot) ||
               isSubtree(root->right, subRoot);
    }

private:
    bool isSame(TreeNode* one, TreeNode* other) {
        if (!one || !other) return one == other;
        return one->val == other->val && isSame(one->left, other->left) &&
               isSame(one->right, other->right);
    }
};
