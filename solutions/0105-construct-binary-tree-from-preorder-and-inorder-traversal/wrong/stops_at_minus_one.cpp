// Bug:     -1 stands for "no ancestor", but a node may hold it.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int taken = 0, passed = 0;
        return build(preorder, taken, inorder, passed, kNoValue);
    }

private:
    static constexpr int kNoValue = -1;

    TreeNode* build(const vector<int>& preorder, int& taken,
                    const vector<int>& inorder, int& passed, int stop) {
        if (taken == ssize(preorder) || inorder[passed] == stop) return nullptr;
        auto* node = new TreeNode(preorder[taken++]);
        node->left = build(preorder, taken, inorder, passed, node->val);
        ++passed;
        node->right = build(preorder, taken, inorder, passed, stop);
        return node;
    }
};
