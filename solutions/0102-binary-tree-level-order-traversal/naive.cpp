// Binary Tree Level Order Traversal with a walk for each row.
//
// Idea:   a row is the nodes at one depth. Collect depth 0, 1, 2 and so on,
//         until one is empty.
// Cost:   O(n * h) time and O(h) memory, where the height h may be n.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        while (true) {
            vector<int> row;
            collect(root, ssize(rows), row);
            if (row.empty()) return rows;
            rows.push_back(row);
        }
    }

private:
    // Adds the values that are `depth` levels below `node`.
    void collect(TreeNode* node, int depth, vector<int>& row) {
        if (!node) return;
        if (depth == 0) {
            row.push_back(node->val);
            return;
        }
        collect(node->left, depth - 1, row);
        collect(node->right, depth - 1, row);
    }
};
