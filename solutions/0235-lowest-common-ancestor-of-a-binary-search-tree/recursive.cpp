// Lowest Common Ancestor of a Binary Search Tree by following the order.
//
// Idea:   the answer is the first node that does not have both values on one
//         side.
// Cost:   O(h) time and memory, where the height h may be n.
// Change: from any_tree.cpp, the values tell which one side to enter.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        if (p->val < root->val && q->val < root->val) {
            return lowestCommonAncestor(root->left, p, q);
        }
        if (p->val > root->val && q->val > root->val) {
            return lowestCommonAncestor(root->right, p, q);
        }
        return root;
    }
};
