// Bug:     the search for a target skips the node itself, so a pointer to
//          itself becomes null.
// Verdict: WA.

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
            copy->random =
                copyOf(node->random, node->next, copy->next, nullptr);
            if (!copy->random)
                copy->random = copyOf(node->random, head, dummy.next, node);
            copy = copy->next;
        }
        return dummy.next;
    }

private:
    Node* copyOf(const Node* target, const Node* node, Node* copy,
                 const Node* end) {
        while (node != end) {
            if (node == target) return copy;
            node = node->next;
            copy = copy->next;
        }
        return nullptr;
    }
};
