// Bug:     the left subtree is entered only when there is no right one.
// Verdict: WA.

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
        if (!node->right) visit(node->left, depth + 1, view);
    }
};
