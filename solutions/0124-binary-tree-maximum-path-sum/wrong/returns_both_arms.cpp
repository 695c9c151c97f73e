// Bug:     both arms are passed up to the parent, which makes a fork.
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
        return max(0, node->val + left + right);
    }
};
