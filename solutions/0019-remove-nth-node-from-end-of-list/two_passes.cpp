// Remove Nth Node From End of List by measuring the list first.
//
// Idea:   the node to remove has length - n nodes before it.
// Cost:   O(length) time. O(1) memory.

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
        before->next = before->next->next;
        return dummy.next;
    }
};
// NOLINTEND(clang-analyzer-core.NullDereference)
