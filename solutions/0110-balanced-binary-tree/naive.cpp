// Balanced Binary Tree from the definition.
//
// Idea:   a tree is balanced if both subtrees are, and their heights are close.
// Cost:   O(n log n) time, as only balanced subtrees are measured. O(h) memory,
//         where the height h may be n.

#include <algorithm>
#include <cstdlib>

using namespace std;

class Solution {
public:
    bool isBalanced(TreeNode* root) {
        if (!root) return true;
        return isBalanced(root->left) && isBalanced(root->right) &&
               abs(height(root->left) - height(root->right)) <= 1;
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        return 1 + max(left, right);
    }
};
