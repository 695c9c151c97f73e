// Lowest Common Ancestor of a Binary Search Tree with one pointer.
//
// Idea:   the answer is the first node that does not have both values on one
//         side.
// Cost:   O(h) time, where the height h may be n. O(1) memory.
// Change: from recursive.cpp, each call becomes a step of a loop.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        while (true) {
            if (p->val < root->val && q->val < root->val) {
                root = root->left;
            } else if (p->val > root->val && q->val > root->val) {
                root = root->right;
            } else {
                return root;
            }
        }
    }
};
