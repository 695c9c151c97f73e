// Linked List Cycle by Floyd's method.
//
// Idea:   inside a cycle, a pointer of double speed gains one node a step on a
//         slow one, and so must land on it.
// Cost:   O(n) time. O(1) memory.
// Change: from hash_set.cpp, one moving node stands in for all those seen.

class Solution {
public:
    bool hasCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
            if (slow == fast) return true;
        }
        return false;
    }
};
