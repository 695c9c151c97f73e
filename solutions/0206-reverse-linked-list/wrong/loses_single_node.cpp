// Bug:     the new head is set only when a link is turned, and one node has no
//          link.
// Verdict: WA.

class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = nullptr;
        while (head && head->next) {
            ListNode* moved = head->next;
            head->next = moved->next;
            moved->next = reversed ? reversed : head;
            reversed = moved;
        }
        return reversed;
    }
};
