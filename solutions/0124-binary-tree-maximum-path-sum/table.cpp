// Binary Tree Maximum Path Sum with a table of arms.
//
// Idea:   a node's gain is the best sum straight down from it, or 0 for taking
//         nothing. It follows from its children's gains.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, each gain is computed once and stored.

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        vector<TreeNode*> nodes{root};  // parents before their children
        for (int at = 0; at < ssize(nodes); ++at) {
            if (nodes[at]->left) nodes.push_back(nodes[at]->left);
            if (nodes[at]->right) nodes.push_back(nodes[at]->right);
        }
        reverse(nodes.begin(), nodes.end());
        unordered_map<TreeNode*, int> gain;  // a null child reads as 0
        int best = INT_MIN;
        for (TreeNode* node : nodes) {
            int left = gain[node->left];
            int right = gain[node->right];
            best = max(best, node->val + left + right);
            gain[node] = max(0, node->val + max(left, right));
        }
        return best;
    }
};
