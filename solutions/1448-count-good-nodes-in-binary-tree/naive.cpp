// Count Good Nodes in Binary Tree by scanning the ancestors.
//
// Idea:   keep the values on the way from the root, and look through them at
//         each node.
// Cost:   O(n * h) time and O(h) memory, where the height h may be n.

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
        int good = node->val == *max_element(path.begin(), path.end());
        good += countGood(node->left, path);
        good += countGood(node->right, path);
        path.pop_back();
        return good;
    }
};
