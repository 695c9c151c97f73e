// Bug:     each value is squeezed into one character.
// Verdict: WA.

#include <string>

using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        if (!root) return "#";
        return "v" + string(1, root->val) + serialize(root->left) +
               serialize(root->right);
    }

    TreeNode* deserialize(string data) {
        int at = 0;
        return read(data, at);
    }

private:
    TreeNode* read(const string& data, int& at) {
        if (data[at++] == '#') return nullptr;
        auto* node = new TreeNode(data[at++]);
        node->left = read(data, at);
        node->right = read(data, at);
        return node;
    }
};
