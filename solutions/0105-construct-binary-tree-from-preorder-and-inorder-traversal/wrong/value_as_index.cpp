// Bug:     the table of places is indexed by value, and a value may be
//          negative.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        vector<int> placeOf(3001);
        for (int at = 0; at < ssize(inorder); ++at) placeOf[inorder[at]] = at;
        int taken = 0;
        return build(preorder, taken, placeOf, 0, ssize(inorder));
    }

private:
    TreeNode* build(const vector<int>& preorder, int& taken,
                    const vector<int>& placeOf, int start, int stop) {
        if (start == stop) return nullptr;
        auto* node = new TreeNode(preorder[taken++]);
        int middle = placeOf[node->val];
        node->left = build(preorder, taken, placeOf, start, middle);
        node->right = build(preorder, taken, placeOf, middle + 1, stop);
        return node;
    }
};
