// Same Tree by walking both in step.
//
// Idea:   trees are the same if their roots and both pairs of subtrees are.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from flatten.cpp, nodes are compared as they are met, with no lists.

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        if (!p || !q) return p == q;
        return p->val == q->val && isSameTree(p->left, q->left) &&
               isSameTree(p->right, q->right);
    }
};
