// Bug:     a missing child is written as -1, which a node may hold.
// Verdict: WA.

#include <sstream>
#include <string>
#include <utility>

using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream out;
        write(root, out);
        return out.str();
    }

    TreeNode* deserialize(string data) {
        istringstream in(std::move(data));
        return read(in);
    }

private:
    void write(TreeNode* node, ostringstream& out) {
        if (!node) {
            out << "-1 ";
            return;
        }
        out << node->val << ' ';
        write(node->left, out);
        write(node->right, out);
    }

    TreeNode* read(istringstream& in) {
        string token;
        in >> token;
        if (token == "-1") return nullptr;
        auto* node = new TreeNode(stoi(token));
        node->left = read(in);
        node->right = read(in);
        return node;
    }
};
