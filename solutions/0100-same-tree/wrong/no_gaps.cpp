// Bug:     the lists leave out the missing children, and so lose the shape.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        vector<int> first, second;
        flatten(p, first);
        flatten(q, second);
        return first == second;
    }

private:
    void flatten(TreeNode* node, vector<int>& values) {
        if (!node) return;
        values.push_back(node->val);
        flatten(node->left, values);
        flatten(node->right, values);
    }
};
