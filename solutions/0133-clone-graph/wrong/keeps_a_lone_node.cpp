// Bug:     a node with no neighbours is returned as it is, and not copied.
// Verdict: WA.

#include <unordered_map>

using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr || node->neighbors.empty()) return node;
        unordered_map<Node*, Node*> copies;
        return copyOf(node, copies);
    }

private:
    Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.contains(original)) return copies[original];
        Node* copy = new Node(original->val);
        copies[original] = copy;
        for (Node* next : original->neighbors) {
            copy->neighbors.push_back(copyOf(next, copies));
        }
        return copy;
    }
};
