// Serialize and Deserialize Binary Tree row by row.
//
// Idea:   with a mark for each missing child, the tokens fill the child
//         pointers in the order in which their nodes were made.
// Cost:   O(n) time. O(n) memory.

#include <queue>
#include <sstream>
#include <string>
#include <utility>

using namespace std;

class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream out;
        queue<TreeNode*> pending;
        for (pending.push(root); !pending.empty(); pending.pop()) {
            TreeNode* node = pending.front();
            if (!node) {
                out << "# ";
                continue;
            }
            out << node->val << ' ';
            pending.push(node->left);
            pending.push(node->right);
        }
        return out.str();
    }

    TreeNode* deserialize(string data) {
        istringstream in(std::move(data));
        TreeNode* root = nullptr;
        queue<TreeNode**> unfilled;
        for (unfilled.push(&root); !unfilled.empty(); unfilled.pop()) {
            string token;
            in >> token;
            if (token == "#") continue;
            auto* node = new TreeNode(stoi(token));
            *unfilled.front() = node;
            unfilled.push(&node->left);
            unfilled.push(&node->right);
        }
        return root;
    }
};
