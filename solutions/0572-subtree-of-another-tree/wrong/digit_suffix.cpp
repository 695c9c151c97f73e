// Bug:     nothing marks where a value starts, so the text of 2 is found in
//          that of 12.
// Verdict: WA.

#include <string>

using namespace std;

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        return text(root).find(text(subRoot)) != string::npos;
    }

private:
    string text(TreeNode* node) {
        if (!node) return "#,";
        return to_string(node->val) + "," + text(node->left) +
               text(node->right);
    }
};
