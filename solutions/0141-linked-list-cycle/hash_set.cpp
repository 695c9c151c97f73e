// Linked List Cycle with a set of visited nodes.
//
// Idea:   there is a cycle exactly if the walk meets some address twice.
// Cost:   O(n) time. O(n) memory.

#include <unordered_set>

using namespace std;

class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<ListNode*> seen;
        for (ListNode* node = head; node; node = node->next) {
            if (!seen.insert(node).second) return true;
        }
        return false;
    }
};
