// Bug:     children are tested for null before they are pushed, but the root is
//          not.
// Verdict: RE.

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
            swap(node->left, node->right);
            if (node->left) pending.push_back(node->left);
            if (node->right) pending.push_back(node->right);
        }
        return root;
    }
};
