// Bug:     a node is compared with its parent alone.
// Verdict: WA.

class Solution {
public:
    int goodNodes(TreeNode* root) { return countGood(root, root->val); }

private:
    int countGood(TreeNode* node, int parent) {
        if (!node) return 0;
        int good = node->val >= parent;
        good += countGood(node->left, node->val);
        good += countGood(node->right, node->val);
        return good;
    }
};
