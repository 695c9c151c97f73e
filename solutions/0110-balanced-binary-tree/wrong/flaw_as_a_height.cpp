// Bug:     the -1 of an unbalanced subtree is used as a height, so two of them
//          look equal.
// Verdict: WA.

#include <algorithm>
#include <cstdlib>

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
        if (abs(left - right) > 1) return kUnbalanced;
        return 1 + max(left, right);
    }
};
