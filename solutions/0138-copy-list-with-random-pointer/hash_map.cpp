// Copy List with Random Pointer with a map from node to copy.
//
// Idea:   make all the copies first, then translate each pointer through the
//         map.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a lookup takes the place of the walk.

#include <unordered_map>

using namespace std;

class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copyOf = {{nullptr, nullptr}};
        for (Node* node = head; node; node = node->next) {
            copyOf[node] = new Node(node->val);
        }
        for (Node* node = head; node; node = node->next) {
            copyOf[node]->next = copyOf[node->next];
            copyOf[node]->random = copyOf[node->random];
        }
        return copyOf[head];
    }
};
