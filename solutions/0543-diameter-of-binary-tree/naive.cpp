// Diameter of Binary Tree by trying every turning point.
//
// Idea:   the longest path that turns at a node is as long as the heights of
//         its two subtrees together.
// Cost:   O(n * h) time and O(h) memory, where the height h may be n.

#include <algorithm>

using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        if (!root) return 0;
        int turning = height(root->left) + height(root->right);
        return max({turning, diameterOfBinaryTree(root->left),
                    diameterOfBinaryTree(root->right)});
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        return 1 + max(left, right);
    }
};
