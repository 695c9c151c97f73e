// Invert Binary Tree by recursion.
//
// Idea:   a tree's reflection has the two subtrees exchanged, and each of them
//         reflected.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.

#include <utility>

using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (!root) return nullptr;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
