// Bug:     the null head of an empty list goes into the heap.
// Verdict: RE.

#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        priority_queue<ListNode*, vector<ListNode*>, ComesLater> heads;
        for (ListNode* head : lists) {
            heads.push(head);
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
