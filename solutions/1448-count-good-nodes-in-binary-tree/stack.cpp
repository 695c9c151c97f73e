// Count Good Nodes in Binary Tree with a stack.
//
// Idea:   a node and the largest value above it are all that a visit needs.
// Cost:   O(n) time. O(h) memory, where the height h may be n.
// Change: from recursive.cpp, a vector of pairs takes the place of the call
//         stack.

#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int goodNodes(TreeNode* root) {
        int good = 0;
        vector<pair<TreeNode*, int>> pending{{root, root->val}};
        while (!pending.empty()) {
            auto [node, largest] = pending.back();
            pending.pop_back();
            largest = max(largest, node->val);
            good += node->val == largest;
            if (node->left) pending.emplace_back(node->left, largest);
            if (node->right) pending.emplace_back(node->right, largest);
        }
        return good;
    }
};
