// Subtree of Another Tree by comparing at every node.
//
// Idea:   subRoot is the same as the whole tree, or is found in a subtree.
// Cost:   O(n * m) time for trees of n and m nodes. O(height) memory.

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) return false;
        if (isSame(root, subRoot)) return true;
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
