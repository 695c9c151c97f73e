// Maximum Depth of Binary Tree by recursion.
//
// Idea:   a tree is one level deeper than its deeper subtree.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.

#include <algorithm>

using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
