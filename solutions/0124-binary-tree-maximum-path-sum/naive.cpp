// Binary Tree Maximum Path Sum by trying every turning point.
//
// Idea:   a path is its highest node and the best arm down each side.
// Cost:   O(n * h) time and O(h) memory, where the height h may be n.

#include <algorithm>
#include <climits>

using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        if (!root) return INT_MIN;
        int turning = root->val + gain(root->left) + gain(root->right);
        return max({turning, maxPathSum(root->left), maxPathSum(root->right)});
    }

private:
    // The best sum straight down from `node`, or 0 for taking nothing.
    int gain(TreeNode* node) {
        if (!node) return 0;
        return max(0, node->val + max(gain(node->left), gain(node->right)));
    }
};
