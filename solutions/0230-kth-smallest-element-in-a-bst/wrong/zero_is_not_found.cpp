// Bug:     0 means "not found", so an answer of 0 in a left subtree is passed
//          over.
// Verdict: WA.

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) { return walk(root, k); }

private:
    int walk(TreeNode* node, int& remaining) {
        if (!node) return 0;
        if (int found = walk(node->left, remaining)) return found;
        if (--remaining <= 0) return node->val;
        return walk(node->right, remaining);
    }
};
