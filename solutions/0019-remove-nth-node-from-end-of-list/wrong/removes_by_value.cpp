// Bug:     it finds the right value, then removes the first node that has it.
// Verdict: WA.

// The list has at least n nodes.
// NOLINTBEGIN(clang-analyzer-core.NullDereference)
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head);
        int length = 0;
        for (ListNode* node = head; node; node = node->next) ++length;
        ListNode* before = &dummy;
        for (int step = 0; step < length - n; ++step) before = before->next;
        int value = before->next->val;
        before = &dummy;
        while (before->next->val != value) before = before->next;
        before->next = before->next->next;
        return dummy.next;
    }
};
// NOLINTEND(clang-analyzer-core.NullDereference)
