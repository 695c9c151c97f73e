// Merge k Sorted Lists in rounds.
//
// Idea:   merging in pairs halves the number of lists, so a node takes part in
//         only log k merges.
// Cost:   O(n log k) time. O(1) memory.
// Change: from heap.cpp, a tournament of two-list merges takes the place of the
//         heap.

#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        int count = ssize(lists);
        if (count == 0) return nullptr;
        for (int gap = 1; gap < count; gap *= 2) {
            for (int index = 0; index + gap < count; index += 2 * gap) {
                lists[index] = mergeTwo(lists[index], lists[index + gap]);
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
