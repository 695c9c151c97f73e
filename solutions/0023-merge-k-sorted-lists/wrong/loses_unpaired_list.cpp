// Bug:     each round halves the count and rounds down, so an unpaired list is
//          dropped.
// Verdict: WA, unless k is a power of two.

#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        int count = ssize(lists);
        if (count == 0) return nullptr;
        for (; count > 1; count /= 2) {
            for (int index = 0; index < count / 2; ++index) {
                lists[index] = mergeTwo(lists[2 * index], lists[2 * index + 1]);
            }
        }
        return lists[0];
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
