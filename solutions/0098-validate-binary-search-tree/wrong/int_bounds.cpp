// Bug:     the first bounds are INT_MIN and INT_MAX, which a node may hold.
// Verdict: WA.

#include <climits>

using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) { return isWithin(root, INT_MIN, INT_MAX); }

private:
    bool isWithin(TreeNode* node, int low, int high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return isWithin(node->left, low, node->val) &&
               isWithin(node->right, node->val, high);
    }
};
