// Bug:     on a step right, the left subtree is taken off k but the node itself
//          is not.
// Verdict: WA.

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        int smaller = sizeOf(root->left);
        if (k <= smaller) return kthSmallest(root->left, k);
        if (k == smaller + 1 || !root->right) return root->val;
        return kthSmallest(root->right, k - smaller);
    }

private:
    int sizeOf(TreeNode* node) {
        return node ? 1 + sizeOf(node->left) + sizeOf(node->right) : 0;
    }
};
