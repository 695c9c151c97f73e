// Bug:     an `else` drops the right child of any node that has a left one.
// Verdict: WA.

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
                if (node->left)
                    below.push_back(node->left);
                else if (node->right)
                    below.push_back(node->right);
            }
            level.swap(below);
            ++depth;
        }
        return depth;
    }
};
