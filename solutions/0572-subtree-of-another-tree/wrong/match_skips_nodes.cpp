// Bug:     one function both searches and compares, so a match may skip nodes
//          on its way down.
// Verdict: WA.

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root || !subRoot) return root == subRoot;
        if (root->val == subRoot->val && matches(root->left, subRoot->left) &&
            matches(root->right, subRoot->right)) {
            return true;
        }
        return matches(root->left, subRoot) || matches(root->right, subRoot);
    }

private:
    bool matches(TreeNode* node, TreeNode* wanted) {
        return wanted ? isSubtree(node, wanted) : !node;
    }
};
