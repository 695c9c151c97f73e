// Diameter of Binary Tree in one walk.
//
// Idea:   measuring the root's height passes every pair of sibling heights.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from naive.cpp, height() itself records the longest path.

#include <algorithm>

using namespace std;

class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int longest = 0;
        height(root, longest);
        return longest;
    }

private:
    int height(TreeNode* node, int& longest) {
        if (!node) return 0;
        int left = height(node->left, longest);
        int right = height(node->right, longest);
        longest = max(longest, left + right);
        return 1 + max(left, right);
    }
};
