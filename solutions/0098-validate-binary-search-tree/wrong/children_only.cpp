// Bug:     each node is bounded by its parent alone.
// Verdict: WA.

#include <climits>

using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        return isWithin(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool isWithin(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return isWithin(node->left, LLONG_MIN, node->val) &&
               isWithin(node->right, node->val, LLONG_MAX);
    }
};
