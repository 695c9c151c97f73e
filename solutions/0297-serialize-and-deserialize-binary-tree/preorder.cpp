// Serialize and Deserialize Binary Tree in preorder.
//
// Idea:   with a mark for each missing child, a number is always followed by
//         exactly two subtrees.
// Cost:   O(n) time. O(n) memory.
// Change: from level_order.cpp, recursion takes the place of both queues.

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
            out << "# ";
            return;
        }
        out << node->val << ' ';
        write(node->left, out);
        write(node->right, out);
    }

    TreeNode* read(istringstream& in) {
        string token;
        in >> token;
        if (token == "#") return nullptr;
        auto* node = new TreeNode(stoi(token));
        node->left = read(in);
        node->right = read(in);
        return node;
    }
};
