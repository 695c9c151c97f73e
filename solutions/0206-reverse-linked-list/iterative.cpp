// Reverse Linked List in one walk.
//
// Idea:   take the first node off the list, and put it at the front of the part
//         already reversed.
// Cost:   O(n) time. O(1) memory.
// Change: from recursive.cpp, links are turned on the way in, so no node has to
//         wait.

class Solution {
public:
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
