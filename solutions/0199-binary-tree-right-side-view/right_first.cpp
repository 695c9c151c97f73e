// Binary Tree Right Side View by going right first.
//
// Idea:   with right before left, the first node met at a depth is its
//         rightmost.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from levels.cpp, the order of the walk finds the node, so no level is
//         stored.

#include <vector>

using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        visit(root, 0, view);
        return view;
    }

private:
    void visit(TreeNode* node, int depth, vector<int>& view) {
        if (!node) return;
        if (depth == ssize(view)) view.push_back(node->val);
        visit(node->right, depth + 1, view);
        visit(node->left, depth + 1, view);
    }
};
