// Copy List with Random Pointer by weaving the copies into the list.
//
// Idea:   while each copy follows its original, the copy of any node is its
//         `next`.
// Cost:   O(n) time. O(1) memory beside the copy.
// Change: from hash_map.cpp, the list's own links serve as the map.

class Solution {
public:
    Node* copyRandomList(Node* head) {
        if (!head) return nullptr;
        for (Node* node = head; node; node = node->next->next) {
            Node* copy = new Node(node->val);
            copy->next = node->next;
            node->next = copy;
        }
        for (Node* node = head; node; node = node->next->next) {
            if (node->random) node->next->random = node->random->next;
        }
        Node* copiedHead = head->next;
        for (Node* node = head; node; node = node->next) {
            Node* copy = node->next;
            node->next = copy->next;
            if (copy->next) copy->next = copy->next->next;
        }
        return copiedHead;
    }
};
