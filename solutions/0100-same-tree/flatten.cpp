// Same Tree by comparing traversals.
//
// Idea:   a preorder list that also records the missing children fits only one
//         tree.
// Cost:   O(n) time. O(n) memory.

#include <climits>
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
    static constexpr int kGap = INT_MIN;  // outside the range of the values

    void flatten(TreeNode* node, vector<int>& values) {
        values.push_back(node ? node->val : kGap);
        if (!node) return;
        flatten(node->left, values);
        flatten(node->right, values);
    }
};
