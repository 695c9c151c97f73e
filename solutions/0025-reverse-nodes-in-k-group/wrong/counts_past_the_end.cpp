// Bug:     the look ahead checks for null only after its last step.
// Verdict: RE.

class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* first = before->next;
            ListNode* last = first;
            for (int step = 1; step < k && first; ++step) last = last->next;
            if (!last) return dummy.next;
            before->next = reverseOnto(last->next, first, k);
            before = first;
        }
    }

private:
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
