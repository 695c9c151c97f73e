// Merge k Sorted Lists one list at a time.
//
// Idea:   merge each list into the result of all those before it.
// Cost:   O(n * k) time. O(1) memory.

#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        ListNode* merged = nullptr;
        for (ListNode* head : lists) merged = mergeTwo(merged, head);
        return merged;
    }

private:
    ListNode* mergeTwo(ListNode* first, ListNode* second) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (first && second) {
            ListNode*& smaller = first->val <= second->val ? first : second;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = first ? first : second;
        return dummy.next;
    }
};
