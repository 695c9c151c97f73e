// Remove Nth Node From End of List with two pointers.
//
// Idea:   a pointer that stays n nodes behind another is just before the node
//         to remove when the other is on the last.
// Cost:   O(length) time. O(1) memory.
// Change: from two_passes.cpp, a fixed gap takes the place of the length.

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
        return dummy.next;
    }
};
// NOLINTEND(clang-analyzer-core.NullDereference)
