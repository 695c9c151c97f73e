// Merge k Sorted Lists with a heap of their heads.
//
// Idea:   the next node is the smallest of the heads, and its successor takes
//         its place among them.
// Cost:   O(n log k) time. O(k) memory.
// Change: from naive.cpp, all lists advance together, so each node is placed
//         once.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        priority_queue<ListNode*, vector<ListNode*>, ComesLater> heads;
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }

private:
    struct ComesLater {
        bool operator()(const ListNode* one, const ListNode* other) const {
            return one->val > other->val;
        }
    };
};
