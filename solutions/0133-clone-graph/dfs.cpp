// Clone Graph by recursion.
//
// Idea:   a map from original to copy makes every edge into a node lead to the
//         same copy.
// Cost:   O(V + E) time. O(V) memory.

#include <unordered_map>

using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) return nullptr;
        unordered_map<Node*, Node*> copies;
        return copyOf(node, copies);
    }

private:
    Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.contains(original)) return copies[original];
        Node* copy = new Node(original->val);
        copies[original] = copy;  // first, as the neighbours lead back here
        for (Node* next : original->neighbors) {
            copy->neighbors.push_back(copyOf(next, copies));
        }
        return copy;
    }
};
