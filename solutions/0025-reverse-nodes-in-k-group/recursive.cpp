// Reverse Nodes in k-Group by recursion.
//
// Idea:   the result is the first group reversed, followed by the result for
//         the rest.
// Cost:   O(n) time. O(n / k) memory, for the calls.
// Change: from array.cpp, the links are turned where they are.

class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode* last = head;
        for (int step = 1; step < k && last; ++step) last = last->next;
        if (!last) return head;
        return reverseOnto(reverseKGroup(last->next, k), head, k);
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
