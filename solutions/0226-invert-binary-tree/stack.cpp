// Invert Binary Tree with a stack.
//
// Idea:   every node needs its children swapped once, in any order.
// Cost:   O(n) time. O(h) memory, where the height h may be n.
// Change: from recursive.cpp, a vector takes the place of the call stack.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        vector<TreeNode*> pending{root};
        while (!pending.empty()) {
            TreeNode* node = pending.back();
            pending.pop_back();
            if (!node) continue;
            swap(node->left, node->right);
            pending.push_back(node->left);
            pending.push_back(node->right);
        }
        return root;
    }
};
