// Bug:     the fast pointer takes two steps after checking only one.
// Verdict: RE, on an odd length.

class Solution {
public:
    bool hasCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast) {
            slow = slow->next;
            fast = fast->next->next;
            if (fast && slow == fast) return true;
        }
        return false;
    }
};
