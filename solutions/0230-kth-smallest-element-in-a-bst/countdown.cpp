// Kth Smallest Element in a BST by counting down.
//
// Idea:   the kth node of an inorder walk is the answer.
// Cost:   O(h + k) time and O(h) memory, where the height h may be n.
// Change: from naive.cpp, a counter replaces the list, and the walk stops
//         early.

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) { return walk(root, k)->val; }

private:
    // Returns the node at which `remaining` reaches zero, if it is in here.
    TreeNode* walk(TreeNode* node, int& remaining) {
        if (!node) return nullptr;
        if (TreeNode* found = walk(node->left, remaining)) return found;
        if (--remaining == 0) return node;
        return walk(node->right, remaining);
    }
};
