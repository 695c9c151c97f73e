// Reverse Linked List by recursion.
//
// Idea:   once the rest is reversed, the second node is its last, so the first
//         node goes right after that one.
// Cost:   O(n) time. O(n) memory, for the calls.
// Change: from stack.cpp, the call stack holds the waiting nodes.

class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode* reversed = reverseList(head->next);
        head->next->next = head;
        head->next = nullptr;
        return reversed;
    }
};
