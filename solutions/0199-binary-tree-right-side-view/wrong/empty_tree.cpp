// Bug:     a null root is put into the first level.
// Verdict: RE.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        vector<TreeNode*> level;
        level.push_back(root);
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
