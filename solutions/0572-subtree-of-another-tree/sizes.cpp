// Subtree of Another Tree by comparing where the size fits.
//
// Idea:   subtrees of equal size never overlap, so comparing only those of
//         subRoot's size touches each node at most once.
// Cost:   O(n + m) time for trees of n and m nodes. O(height) memory.
// Change: from naive.cpp, the search returns sizes, and they guard isSame.

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        bool isFound = false;
        search(root, subRoot, sizeOf(subRoot), isFound);
        return isFound;
    }

private:
    // Returns the number of nodes from `node` down.
    int search(TreeNode* node, TreeNode* subRoot, int wanted, bool& isFound) {
        if (!node) return 0;
        int size = 1 + search(node->left, subRoot, wanted, isFound) +
                   search(node->right, subRoot, wanted, isFound);
        if (size == wanted && isSame(node, subRoot)) isFound = true;
        return size;
    }

    int sizeOf(TreeNode* node) {
        return node ? 1 + sizeOf(node->left) + sizeOf(node->right) : 0;
    }

    bool isSame(TreeNode* one, TreeNode* other) {
        if (!one || !other) return one == other;
        return one->val == other->val && isSame(one->left, other->left) &&
               isSame(one->right, other->right);
    }
};
