// Binary Tree Right Side View level by level.
//
// Idea:   each level shows its last node.
// Cost:   O(n) time. O(w) memory, where the widest level w may be n / 2.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        vector<TreeNode*> level;
        if (root) level.push_back(root);
        while (!level.empty()) {
            view.push_back(level.back()->val);
            vector<TreeNode*> below;
            for (TreeNode* node : level) {
                if (node->left) below.push_back(node->left);
                if (node->right) below.push_back(node->right);
            }
            level.swap(below);
        }
        return view;
    }
};
