// Bug:     the numbers are read into 64 bits.
// Verdict: WA, from 20 digits on.

#include <cstdint>

using namespace std;

class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        uint64_t sum = valueOf(l1) + valueOf(l2);
        ListNode dummy;
        ListNode* tail = &dummy;
        do {
            tail->next = new ListNode(sum % 10);
            tail = tail->next;
            sum /= 10;
        } while (sum > 0);
        return dummy.next;
    }

private:
    uint64_t valueOf(ListNode* node) {
        return node ? node->val + 10 * valueOf(node->next) : 0;
    }
};
