// Merge Two Sorted Lists by insertion.
//
// Idea:   put each node of the second list in its place in the first.
// Cost:   O(n^2) time. O(1) memory.

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        ListNode dummy(0, list1);
        while (list2) {
            ListNode* before = &dummy;
            while (before->next && before->next->val <= list2->val) {
                before = before->next;
            }
            ListNode* rest = list2->next;
            list2->next = before->next;
            before->next = list2;
            list2 = rest;
        }
        return dummy.next;
    }
};
