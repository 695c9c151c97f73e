// Reverse Linked List with a stack of nodes.
//
// Idea:   a stack hands the nodes back last first, which is the order wanted.
// Cost:   O(n) time. O(n) memory.

#include <vector>

using namespace std;

class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        vector<ListNode*> waiting;
        for (ListNode* node = head; node; node = node->next) {
            waiting.push_back(node);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!waiting.empty()) {
            tail->next = waiting.back();
            tail = tail->next;
            waiting.pop_back();
        }
        tail->next = nullptr;
        return dummy.next;
    }
};
