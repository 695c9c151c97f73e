// Kth Smallest Element in a BST by listing the values.
//
// Idea:   an inorder walk of a search tree is sorted.
// Cost:   O(n) time. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<int> values;
        walk(root, values);
        return values[k - 1];
    }

private:
    void walk(TreeNode* node, vector<int>& values) {
        if (!node) return;
        walk(node->left, values);
        values.push_back(node->val);
        walk(node->right, values);
    }
};
