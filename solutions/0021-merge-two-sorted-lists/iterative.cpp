// Merge Two Sorted Lists in one loop.
//
// Idea:   append the smaller head until one list runs out, then attach the
//         other whole.
// Cost:   O(n) time. O(1) memory.
// Change: from recursive.cpp, a tail pointer takes the place of the calls.

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (list1 && list2) {
            if (list1->val <= list2->val) {
                tail->next = list1;
                list1 = list1->next;
            } else {
                tail->next = list2;
                list2 = list2->next;
            }
            tail = tail->next;
        }
        tail->next = list1 ? list1 : list2;
        return dummy.next;
    }
};
