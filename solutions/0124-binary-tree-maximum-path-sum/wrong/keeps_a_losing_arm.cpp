// Bug:     an arm is added even when its sum is negative.
// Verdict: WA.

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
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best);
        int right = gain(node->right, best);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
