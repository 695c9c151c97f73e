// Binary Tree Maximum Path Sum in one walk.
//
// Idea:   a parent can extend only one arm, so return that, and record the path
//         with both arms on the side.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from table.cpp, a gain is returned to the parent and not stored.

#include <algorithm>
#include <climits>

using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        gain(root, best);
        return best;
    }

private:
    // The best sum straight down from `node`, or 0 for taking nothing.
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best);
        int right = gain(node->right, best);
        best = max(best, node->val + left + right);
        return max(0, node->val + max(left, right));
    }
};
