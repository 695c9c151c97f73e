// Bug:     copies are looked up by value, and values may repeat.
// Verdict: WA.

#include <unordered_map>

using namespace std;

class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<int, Node*> copyOf;
        Node dummy(0);
        Node* tail = &dummy;
        for (Node* node = head; node; node = node->next) {
            tail->next = new Node(node->val);
            tail = tail->next;
            copyOf[node->val] = tail;
        }
        Node* copy = dummy.next;
        for (Node* node = head; node; node = node->next) {
            if (node->random) copy->random = copyOf[node->random->val];
            copy = copy->next;
        }
        return dummy.next;
    }
};
