// Copy List with Random Pointer by searching for each target.
//
// Idea:   a node's copy is as far along the new list as the node is along the
//         old.
// Cost:   O(n^2) time. O(1) memory beside the copy.

class Solution {
public:
    Node* copyRandomList(Node* head) {
        Node dummy(0);
        Node* tail = &dummy;
        for (Node* node = head; node; node = node->next) {
            tail->next = new Node(node->val);
            tail = tail->next;
        }
        Node* copy = dummy.next;
        for (Node* node = head; node; node = node->next) {
            copy->random = copyOf(node->random, head, dummy.next);
            copy = copy->next;
        }
        return dummy.next;
    }

private:
    Node* copyOf(const Node* target, const Node* node, Node* copy) {
        while (copy && node != target) {
            node = node->next;
            copy = copy->next;
        }
        return copy;
    }
};
