// Bug:     a null root is put into the first level.
// Verdict: RE.

#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int maxDepth(TreeNode* root) {
        vector<TreeNode*> level;
        level.push_back(root);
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
