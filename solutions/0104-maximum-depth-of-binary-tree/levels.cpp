// Maximum Depth of Binary Tree by counting levels.
//
// Idea:   the children of one level are the next level.
// Cost:   O(n) time. O(w) memory, where the widest level w may be n / 2.
// Change: from recursive.cpp, the walk goes across the tree and needs no calls.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        vector<TreeNode*> level;
        if (root) level.push_back(root);
        int depth = 0;
        while (!level.empty()) {
            vector<TreeNode*> below;
            for (TreeNode* node : level) {
                if (node->left) below.push_back(node->left);
                if (node->right) below.push_back(node->right);
            }
            level.swap(below);
            ++depth;
        }
        return depth;
    }
};
