// Construct Binary Tree from Preorder and Inorder Traversal by scanning for
// each root.
//
// Idea:   the next preorder value is the root, and its place in inorder splits
//         the rest into its two subtrees.
// Cost:   O(n^2) time. O(h) memory for the calls, where the height h may be n.

#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int taken = 0;
        return build(preorder, taken, inorder, 0, ssize(inorder));
    }

private:
    // Builds the subtree that covers inorder[start, stop).
    TreeNode* build(const vector<int>& preorder, int& taken,
                    const vector<int>& inorder, int start, int stop) {
        if (start == stop) return nullptr;
        auto* node = new TreeNode(preorder[taken++]);
        int middle = start;
        while (inorder[middle] != node->val) ++middle;
        node->left = build(preorder, taken, inorder, start, middle);
        node->right = build(preorder, taken, inorder, middle + 1, stop);
        return node;
    }
};
