// Balanced Binary Tree in one walk.
//
// Idea:   the height function sees both heights at every node, and can report a
//         flaw in place of a height.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from naive.cpp, height() itself does the checking.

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
        if (left == kUnbalanced || right == kUnbalanced) return kUnbalanced;
        if (abs(left - right) > 1) return kUnbalanced;
        return 1 + max(left, right);
    }
};
