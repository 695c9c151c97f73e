// Bug:     a node with only one child is left as it is.
// Verdict: WA.

#include <utility>

using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        if (root->left && root->right) swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
