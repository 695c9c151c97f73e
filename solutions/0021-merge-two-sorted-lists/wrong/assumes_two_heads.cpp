// Bug:     the first node is chosen before checking that both lists have one.
// Verdict: RE, if a list is empty.

#include <utility>

using namespace std;

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        if (list2->val < list1->val) swap(list1, list2);
        ListNode* head = list1;
        ListNode* tail = head;
        list1 = list1->next;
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
        return head;
    }
};
