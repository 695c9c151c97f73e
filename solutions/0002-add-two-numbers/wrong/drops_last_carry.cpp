// Bug:     the loop ends with the lists, even if a carry is left.
// Verdict: WA.

class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        ListNode dummy;
        ListNode* tail = &dummy;
        int carry = 0;
        while (l1 || l2) {
            int total = carry;
            if (l1) {
                total += l1->val;
                l1 = l1->next;
            }
            if (l2) {
                total += l2->val;
                l2 = l2->next;
            }
            tail->next = new ListNode(total % 10);
            tail = tail->next;
            carry = total / 10;
        }
        return dummy.next;
    }
};
