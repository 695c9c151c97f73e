// Add Two Numbers by recursion.
//
// Idea:   the units of the sum come from the two heads, and the rest is the sum
//         of the tails and the carry.
// Cost:   O(n) time. O(n) memory, for the calls.

class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        return add(l1, l2, 0);
    }

private:
    ListNode* add(ListNode* l1, ListNode* l2, int carry) {
        if (!l1 && !l2 && carry == 0) return nullptr;
        int total = carry;
        if (l1) {
            total += l1->val;
            l1 = l1->next;
        }
        if (l2) {
            total += l2->val;
            l2 = l2->next;
        }
        return new ListNode(total % 10, add(l1, l2, total / 10));
    }
};
