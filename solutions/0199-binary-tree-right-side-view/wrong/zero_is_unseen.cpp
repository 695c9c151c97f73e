// Bug:     0 marks a level as not yet seen, so a node that holds 0 hides
//          nothing.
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
        if (depth == ssize(view)) view.push_back(0);
        if (view[depth] == 0) view[depth] = node->val;
        visit(node->right, depth + 1, view);
        visit(node->left, depth + 1, view);
    }
};
