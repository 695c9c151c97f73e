// Bug:     the scan of the ancestors stops at the first larger one, which does
//          not help a good node.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) {
        vector<int> path;
        return countGood(root, path);
    }

private:
    int countGood(TreeNode* node, vector<int>& path) {
        if (!node) return 0;
        path.push_back(node->val);
        int good = !any_of(path.rbegin(), path.rend(),
                           [&](int value) { return value > node->val; });
        good += countGood(node->left, path);
        good += countGood(node->right, path);
        path.pop_back();
        return good;
    }
};
