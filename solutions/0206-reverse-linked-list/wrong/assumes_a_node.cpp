// Bug:     the base case reads head->next, and head may be null.
// Verdict: RE, on the empty list.

class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head->next) return head;
        ListNode* reversed = reverseList(head->next);
        head->next->next = head;
        head->next = nullptr;
        return reversed;
    }
};
