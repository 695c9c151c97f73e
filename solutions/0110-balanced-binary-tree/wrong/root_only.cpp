// Bug:     only the root's two sides are compared.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>

using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) {
        if (!root) return true;
        return abs(height(root->left) - height(root->right)) <= 1;
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        return 1 + max(left, right);
    }
};
