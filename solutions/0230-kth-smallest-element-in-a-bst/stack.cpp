// Kth Smallest Element in a BST with a stack.
//
// Idea:   after going left as far as possible, the top of the stack is the
//         smallest node not yet counted.
// Cost:   O(h + k) time and O(h) memory, where the height h may be n.
// Change: from countdown.cpp, a vector takes the place of the call stack.

#include <vector>

using namespace std;

class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) waiting.push_back(node);
            node = waiting.back();
            waiting.pop_back();
            if (--k == 0) return node->val;
            node = node->right;
        }
    }
};
