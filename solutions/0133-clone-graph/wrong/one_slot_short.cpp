// Bug:     the table has 100 slots, and is indexed by values from 1 to 100.
// Verdict: RE, with 100 nodes.

#include <vector>

using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) return nullptr;
        vector<Node*> copies(100);
        return copyOf(node, copies);
    }

private:
    Node* copyOf(Node* original, vector<Node*>& copies) {
        if (copies.at(original->val)) return copies[original->val];
        Node* copy = new Node(original->val);
        copies[original->val] = copy;
        for (Node* next : original->neighbors) {
            copy->neighbors.push_back(copyOf(next, copies));
        }
        return copy;
    }
};
