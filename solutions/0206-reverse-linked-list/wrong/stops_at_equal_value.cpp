// Bug:     nodes move behind the last one until it is reached, but it is
//          recognised by its value, which may repeat.
// Verdict: WA.

class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head) return head;
        ListNode* last = head;
        while (last->next) last = last->next;
        while (head->val != last->val) {
            ListNode* rest = head->next;
            head->next = last->next;
            last->next = head;
            head = rest;
        }
        return head;
    }
};
