// Bug:     both pointers start on the head, so the leader may run off the end.
// Verdict: RE, when the head is to go.

// NOLINTBEGIN(clang-analyzer-core.NullDereference)
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode* ahead = head;
        for (int step = 0; step < n; ++step) ahead = ahead->next;
        ListNode* before = head;
        while (ahead->next) {
            ahead = ahead->next;
            before = before->next;
        }
        before->next = before->next->next;
        return head;
    }
};
// NOLINTEND(clang-analyzer-core.NullDereference)
