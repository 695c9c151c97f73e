// Bug:     the set holds values, and different nodes may share one.
// Verdict: WA.

#include <unordered_set>

using namespace std;

class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<int> seen;
        for (ListNode* node = head; node; node = node->next) {
            if (!seen.insert(node->val).second) return true;
        }
        return false;
    }
};
