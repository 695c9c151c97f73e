// Bug:     only the path that turns at the root is measured.
// Verdict: WA.

#include <algorithm>

using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        if (!root) return 0;
        int turning = height(root->left) + height(root->right);
        return turning;
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        return 1 + max(left, right);
    }
};
