// Reverse Nodes in k-Group from front to back.
//
// Idea:   reverse a group onto the nodes after it. Its old first node is then
//         the one before the next group.
// Cost:   O(n) time. O(1) memory.
// Change: from recursive.cpp, a pointer to the node before the group takes the
//         place of the calls.

class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* first = before->next;
            ListNode* last = first;
            for (int step = 1; step < k && last; ++step) last = last->next;
            if (!last) return dummy.next;
            before->next = reverseOnto(last->next, first, k);
            before = first;
        }
    }

private:
    // Moves `count` nodes, from `node` on, to the front of `reversed` in turn.
    ListNode* reverseOnto(ListNode* reversed, ListNode* node, int count) {
        for (int moved = 0; moved < count; ++moved) {
            ListNode* rest = node->next;
            node->next = reversed;
            reversed = node;
            node = rest;
        }
        return reversed;
    }
};
