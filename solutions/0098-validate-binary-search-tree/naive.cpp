// Validate Binary Search Tree from the definition.
//
// Idea:   at every node, check all the values on its left and on its right.
// Cost:   O(n * h) time and O(h) memory, where the height h may be n.

#include <climits>

using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (!root) return true;
        return isWithin(root->left, LLONG_MIN, root->val) &&
               isWithin(root->right, root->val, LLONG_MAX) &&
               isValidBST(root->left) && isValidBST(root->right);
    }

private:
    // Whether every value from `node` down is strictly between the bounds.
    bool isWithin(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return isWithin(node->left, low, high) &&
               isWithin(node->right, low, high);
    }
};
