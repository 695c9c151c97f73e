// Lowest Common Ancestor of a Binary Search Tree without using the order.
//
// Idea:   the answer is the node that finds one of the two on each side, or
//         else the upper of the two.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.

class Solution {
public:
    // Where only one of the two is below `root`, returns that one.
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        if (!root || root == p || root == q) return root;
        TreeNode* left = lowestCommonAncestor(root->left, p, q);
        TreeNode* right = lowestCommonAncestor(root->right, p, q);
        if (left && right) return root;
        return left ? left : right;
    }
};
