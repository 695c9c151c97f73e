// Validate Binary Search Tree by passing bounds down.
//
// Idea:   a node's ancestors confine it to an open interval, which the node
//         splits for its children.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from naive.cpp, the bounds tighten on the way, so one scan is enough.

#include <climits>

using namespace std;

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        return isWithin(root, LLONG_MIN, LLONG_MAX);
    }

private:
    // Whether this is a search tree strictly between the bounds.
    bool isWithin(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return isWithin(node->left, low, node->val) &&
               isWithin(node->right, node->val, high);
    }
};
