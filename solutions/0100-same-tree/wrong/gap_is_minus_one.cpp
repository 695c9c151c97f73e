// Bug:     a missing child is written as -1, which a node may hold.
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
    static constexpr int kGap = -1;

    void flatten(TreeNode* node, vector<int>& values) {
        values.push_back(node ? node->val : kGap);
        if (!node) return;
        flatten(node->left, values);
        flatten(node->right, values);
    }
};
