// Bug:     a value may equal the one before it.
// Verdict: WA.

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
        if (previous && previous->val > node->val) return false;
        previous = node;
        return rises(node->right, previous);
    }
};
