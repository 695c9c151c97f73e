// Bug:     every step down searches a whole subtree for both nodes.
// Verdict: TLE.

class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        for (TreeNode* child : {root->left, root->right}) {
            if (holds(child, p) && holds(child, q)) {
                return lowestCommonAncestor(child, p, q);
            }
        }
        return root;
    }

private:
    bool holds(TreeNode* node, TreeNode* wanted) {
        if (!node) return false;
        return node == wanted || holds(node->left, wanted) ||
               holds(node->right, wanted);
    }
};
