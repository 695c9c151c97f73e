// Bug:     the random pointers of the copy lead into the original.
// Verdict: WA.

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
            copyOf[node]->random = node->random;
        }
        return copyOf[head];
    }
};
