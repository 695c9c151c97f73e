// Validate Binary Search Tree by an inorder walk.
//
// Idea:   a tree is a search tree exactly when its values strictly rise from
//         left to right.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from bounds.cpp, the node visited last is the only bound.

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        TreeNode* previous = nullptr;
        return rises(root, previous);
    }

private:
    bool rises(TreeNode* node, TreeNode*& previous) {
        if (!node) return true;
        if (!rises(node->left, previous)) return false;
        if (previous && previous->val >= node->val) return false;
        previous = node;
        return rises(node->right, previous);
    }
};
