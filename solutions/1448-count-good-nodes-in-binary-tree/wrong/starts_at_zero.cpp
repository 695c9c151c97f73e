// Bug:     the maximum starts at 0, so no negative node is good.
// Verdict: WA.

#include <algorithm>

using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) { return countGood(root, 0); }

private:
    int countGood(TreeNode* node, int largest) {
        if (!node) return 0;
        largest = max(largest, node->val);
        int good = node->val == largest;
        good += countGood(node->left, largest);
        good += countGood(node->right, largest);
        return good;
    }
};
