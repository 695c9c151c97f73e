// Bug:     the old head is returned even if it was the node removed.
// Verdict: WA.

// The list has at least n nodes.
// NOLINTBEGIN(clang-analyzer-core.NullDereference)
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head);
        ListNode* ahead = &dummy;
        for (int step = 0; step < n; ++step) ahead = ahead->next;
        ListNode* before = &dummy;
        while (ahead->next) {
            ahead = ahead->next;
            before = before->next;
        }
        before->next = before->next->next;
        return head;
    }
};
// NOLINTEND(clang-analyzer-core.NullDereference)
