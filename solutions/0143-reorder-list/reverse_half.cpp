// Reorder List by reversing its back half.
//
// Idea:   cut the list in the middle, reverse the back, and put each of its
//         nodes after one of the front.
// Cost:   O(n) time. O(1) memory.
// Change: from array.cpp, reversed links do the walking backwards.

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
    // Returns the back half. A middle node stays with the front.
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
        ListNode* reversed = nullptr;
        while (head) {
            ListNode* rest = head->next;
            head->next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
};
