// Bug:     the last carry is added to the longer list's next digit, which may
//          become 10.
// Verdict: WA.

class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        ListNode dummy;
        ListNode* tail = &dummy;
        int carry = 0;
        while (l1 && l2) {
            int total = carry;
            total += l1->val + l2->val;
            l1 = l1->next;
            l2 = l2->next;
            tail->next = new ListNode(total % 10);
            tail = tail->next;
            carry = total / 10;
        }
        tail->next = l1 ? l1 : l2;
        if (tail->next) {
            tail->next->val += carry;
        } else if (carry > 0) {
            tail->next = new ListNode(carry);
        }
        return dummy.next;
    }
};
