// Merge Two Sorted Lists by recursion.
//
// Idea:   the smaller head comes first, and the merge of all the other nodes
//         follows it.
// Cost:   O(n) time. O(n) memory, for the calls.
// Change: from naive.cpp, only the two heads are ever compared.

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        if (!list1) return list2;
        if (!list2) return list1;
        if (list1->val <= list2->val) {
            list1->next = mergeTwoLists(list1->next, list2);
            return list1;
        }
        list2->next = mergeTwoLists(list1, list2->next);
        return list2;
    }
};
