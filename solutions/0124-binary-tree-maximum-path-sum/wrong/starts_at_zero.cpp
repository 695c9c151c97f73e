// Bug:     the best sum starts at 0, as if a path could be empty.
// Verdict: WA.

#include <algorithm>

using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = 0;
        gain(root, best);
        return best;
    }

private:
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best);
        int right = gain(node->right, best);
        best = max(best, node->val + left + right);
        return max(0, node->val + max(left, right));
    }
};
