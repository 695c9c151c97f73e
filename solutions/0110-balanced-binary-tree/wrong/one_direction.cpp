// Bug:     the difference has no abs, so a deeper right side is never noticed.
// Verdict: WA.

#include <algorithm>

using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) { return height(root) != kUnbalanced; }

private:
    static constexpr int kUnbalanced = -1;

    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        if (left == kUnbalanced || right == kUnbalanced) return kUnbalanced;
        if (left - right > 1) return kUnbalanced;
        return 1 + max(left, right);
    }
};
