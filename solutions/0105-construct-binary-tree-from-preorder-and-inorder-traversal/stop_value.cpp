// Construct Binary Tree from Preorder and Inorder Traversal with two cursors.
//
// Idea:   a subtree is complete when inorder reaches the ancestor that follows
//         it.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from hash_map.cpp, a value marks the end of a range, so no places are
//         needed.

#include <climits>
#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int taken = 0, passed = 0;
        return build(preorder, taken, inorder, passed, kNoValue);
    }

private:
    static constexpr int kNoValue = INT_MIN;

    // Builds the subtree that covers inorder from `passed` up to the value
    // `stop`.
    TreeNode* build(const vector<int>& preorder, int& taken,
                    const vector<int>& inorder, int& passed, int stop) {
        if (taken == ssize(preorder) || inorder[passed] == stop) return nullptr;
        auto* node = new TreeNode(preorder[taken++]);
        node->left = build(preorder, taken, inorder, passed, node->val);
        ++passed;  // the node itself
        node->right = build(preorder, taken, inorder, passed, stop);
        return node;
    }
};
