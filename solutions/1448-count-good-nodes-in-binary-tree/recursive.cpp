// Count Good Nodes in Binary Tree by passing the maximum down.
//
// Idea:   of all a node's ancestors, only the largest matters.
// Cost:   O(n) time. O(h) memory for the calls, where the height h may be n.
// Change: from naive.cpp, one number takes the place of the path.

#include <algorithm>

using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) { return countGood(root, root->val); }

private:
    int countGood(TreeNode* node, int largest) {
        if (!node) return 0;
        largest = max(largest, node->val);
        int good = node->val == largest;
        good += countGood(node->left, largest);
        good += countGood(node->right, largest);
        return good;
    }
};
