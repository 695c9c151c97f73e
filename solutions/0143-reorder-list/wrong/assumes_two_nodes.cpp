// Bug:     the reversal starts by reading its first node, and the back half may
//          be empty.
// Verdict: RE, on a single node.

class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* front = head;
        ListNode* back = reverseList(cutInHalf(head));
        while (back) {
            ListNode* rest = back->next;
            back->next = front->next;
            front->next = back;
            front = back->next;
            back = rest;
        }
    }

private:
    ListNode* cutInHalf(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = slow->next;
        slow->next = nullptr;
        return back;
    }

    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = head;
        head = head->next;
        reversed->next = nullptr;
        while (head) {
            ListNode* rest = head->next;
            head->next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
};
