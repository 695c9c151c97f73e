// Bug:     the copy's head is read from head->next, and head may be null.
// Verdict: RE, on the empty list.

class Solution {
public:
    Node* copyRandomList(Node* head) {
        for (Node* node = head; node; node = node->next->next) {
            Node* copy = new Node(node->val);
            copy->next = node->next;
            node->next = copy;
        }
        for (Node* node = head; node; node = node->next->next) {
            if (node->random) node->next->random = node->random->next;
        }
        Node* copiedHead = head->next;  // NOLINT
        for (Node* node = head; node; node = node->next) {
            Node* copy = node->next;
            node->next = copy->next;
            if (copy->next) copy->next = copy->next->next;
        }
        return copiedHead;
    }
};
