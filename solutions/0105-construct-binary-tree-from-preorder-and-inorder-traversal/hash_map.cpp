// Construct Binary Tree from Preorder and Inorder Traversal with a table of
// places.
//
// Idea:   the next preorder value is the root, and its place in inorder splits
//         the rest into its two subtrees.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a hash map replaces the scan.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        unordered_map<int, int> placeOf;
        for (int at = 0; at < ssize(inorder); ++at) placeOf[inorder[at]] = at;
        int taken = 0;
        return build(preorder, taken, placeOf, 0, ssize(inorder));
    }

private:
    // Builds the subtree that covers inorder[start, stop).
    TreeNode* build(const vector<int>& preorder, int& taken,
                    const unordered_map<int, int>& placeOf, int start,
                    int stop) {
        if (start == stop) return nullptr;
        auto* node = new TreeNode(preorder[taken++]);
        int middle = placeOf.at(node->val);
        node->left = build(preorder, taken, placeOf, start, middle);
        node->right = build(preorder, taken, placeOf, middle + 1, stop);
        return node;
    }
};
