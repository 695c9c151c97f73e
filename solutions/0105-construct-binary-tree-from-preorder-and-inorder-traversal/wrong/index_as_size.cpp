// Bug:     the root's index in inorder is taken for the size of its left
//          subtree, which holds only in a range that starts at 0.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        return build(preorder, 0, inorder, 0, ssize(inorder));
    }

private:
    TreeNode* build(const vector<int>& preorder, int root,
                    const vector<int>& inorder, int start, int stop) {
        if (start >= stop) return nullptr;
        auto* node = new TreeNode(preorder.at(root));
        int middle = start;
        while (inorder.at(middle) != node->val) ++middle;
        node->left = build(preorder, root + 1, inorder, start, middle);
        node->right =
            build(preorder, root + middle + 1, inorder, middle + 1, stop);
        return node;
    }
};
