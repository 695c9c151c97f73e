// Bug:     all calls share one maximum, so the left subtree raises it for the
//          right.
// Verdict: WA.

#include <algorithm>

using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) {
        int largest = root->val;
        return countGood(root, largest);
    }

private:
    int countGood(TreeNode* node, int& largest) {
        if (!node) return 0;
        largest = max(largest, node->val);
        int good = node->val == largest;
        good += countGood(node->left, largest);
        good += countGood(node->right, largest);
        return good;
    }
};
