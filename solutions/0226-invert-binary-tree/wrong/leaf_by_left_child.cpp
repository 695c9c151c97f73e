// Bug:     a node with no left child is taken for a leaf.
// Verdict: WA.

#include <utility>

using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root || !root->left) return root;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
