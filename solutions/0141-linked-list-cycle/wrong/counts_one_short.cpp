// Bug:     it takes a walk of 10,000 nodes for a cycle, and a list may have
//          just that many.
// Verdict: WA, on the longest list.

class Solution {
public:
    bool hasCycle(ListNode* head) {
        int visited = 0;
        for (ListNode* node = head; node; node = node->next) {
            if (++visited >= 10000) return true;
        }
        return false;
    }
};
